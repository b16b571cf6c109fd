from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from unicodedata import normalize

from django.core.management import BaseCommand, CommandError

from game.choices import LENGTHS
from game.words.assets import FIXTURES_DIR
from game.words.lists import read_list
from game.words.series import series_of
from solver.lists.commonness import is_plain_inflection, level_of


class Command(BaseCommand):
    help = "Rebuild the solvers' common answers from the everyday list and SCOWL (Debian's scowl)."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
        parser.add_argument("--output", type=Path, default=FIXTURES_DIR / "words" / "common.txt")

    def handle(self, *args: Any, scowl: Path, output: Path, **options: Any) -> None:
        files = [*scowl.glob("english-words.*"), *scowl.glob("american-words.*")]
        if not files:
            raise CommandError(f"There are no word lists in {scowl}. Install scowl.")
        sizes: dict[str, int] = {}
        for path in sorted(files, key=lambda path: path.suffix, reverse=True):
            unaccented = normalize("NFD", path.read_text("utf-8")).encode("ascii", "ignore")
            sizes |= dict.fromkeys(unaccented.decode().split(), int(path.suffix[1:]))
        dailies = {
            series.answer(number)
            for series in map(series_of, LENGTHS)
            for number in series.daily_numbers
        }
        lines = [
            f"{word}:{level_of(word, sizes, dailies)}\n"
            for word in read_list("everyday")
            if not is_plain_inflection(word, sizes)
        ]
        output.write_text("".join(lines), encoding="ascii")
        self.stdout.write(f"Wrote {len(lines)} words to {output}")
