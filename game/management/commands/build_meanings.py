from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from game import words
from game.meanings import MEANINGS_FILE
from game.wordnet import WordNet


class Command(BaseCommand):
    help = "Rebuild the answers' definitions from WordNet (Debian's wordnet-base)."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
        parser.add_argument("--output", type=Path, default=MEANINGS_FILE)

    def handle(self, *args: Any, wordnet: Path, output: Path, **options: Any) -> None:
        try:
            source = WordNet(wordnet, frozenset(words.read_list("offensive")))
        except OSError as error:
            raise CommandError(f"Can't read WordNet: {error}. Install wordnet-base.") from error
        withheld = (MEANINGS_FILE.parent / "withheld.txt").read_text(encoding="ascii").split()
        answers = sorted(word for length in words.LENGTHS for word in words.series(length).answers)
        found = {word: source.meaning(word) for word in answers if word not in withheld}
        lines = ["\t".join((word, *meaning)) + "\n" for word, meaning in found.items() if meaning]
        output.write_text("".join(lines), encoding="utf-8")
        output.with_name("WORDNET-LICENSE").write_text(source.licence(), encoding="utf-8")
        self.stdout.write(
            f"Defined {len(lines)} of {len(answers)}: {len(lines) / len(answers):.1%}"
        )
