from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.choices import LENGTHS
from game.words.lists import read_list
from game.words.meanings import MEANINGS_FILE
from game.words.series import series_of
from game.words.wordnet import WordNet

PACKAGES = "wordnet-base and wordnet-sense-index"
SENSES_FILE = MEANINGS_FILE.with_name("senses.txt")


class Command(BaseCommand):
    help = f"Rebuild the answers' definitions from WordNet (Debian's {PACKAGES})."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
        parser.add_argument("--output", type=Path, default=MEANINGS_FILE)

    def handle(self, *args: Any, wordnet: Path, output: Path, **options: Any) -> None:
        entries = map(str.split, SENSES_FILE.read_text(encoding="ascii").splitlines())
        preferred = {word: keys for word, *keys in entries}
        try:
            source = WordNet(wordnet, frozenset(read_list("offensive")), preferred)
        except OSError as error:
            raise CommandError(f"Can't read WordNet: {error}. Install {PACKAGES}.") from error
        except KeyError as error:
            raise CommandError(f"WordNet has no sense {error}. See {SENSES_FILE}.") from error
        withheld = (MEANINGS_FILE.parent / "withheld.txt").read_text(encoding="ascii").split()
        answers = sorted(word for length in LENGTHS for word in series_of(length).answers)
        # A withheld word takes its inflections with it.
        found = {
            word: [meaning for meaning in source.meanings(word) if meaning.base not in withheld]
            for word in answers
            if word not in withheld
        }
        lines = ["\t".join((word, *meaning)) + "\n" for word in found for meaning in found[word]]
        output.write_text("".join(lines), encoding="utf-8")
        output.with_name("WORDNET-LICENSE").write_text(source.licence(), encoding="utf-8")
        defined = sum(map(bool, found.values()))
        self.stdout.write(
            f"Defined {defined} of {len(answers)}: {defined / len(answers):.1%}, "
            f"{len(lines) - defined} with two senses"
        )
