import json
from argparse import ArgumentParser
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.words.alphabets import Alphabet
from game.words.languages import ALPHABETS

# Zipf frequencies. Above the second, a word is read even if the lemmatiser takes it for a form.
KNOWN, COMMON = 2.7, 3.5
FREQUENT = 2000


class Command(BaseCommand):
    help = "From a language's source list, write its guesses and the words that need reading."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", choices=ALPHABETS)
        parser.add_argument("source", type=Path, help="a JSON list of its words")
        parser.add_argument("folder", type=Path, help="where the three lists go")

    def handle(self, *args: Any, language: str, source: Path, folder: Path, **options: Any) -> None:
        alphabet = ALPHABETS[language]
        try:
            wordfreq, simplemma = map(import_module, ("wordfreq", "simplemma"))
            listed = json.loads(source.read_text(encoding="utf-8"))
        except ImportError as error:
            raise CommandError("Install wordfreq and simplemma first.") from error
        except (OSError, ValueError) as error:
            raise CommandError(f"Can't read {source} as JSON: {error}") from error
        # A capital inside a word marks an abbreviation.
        spellings = [word for word in listed if word[1:] == word[1:].lower()]
        guesses = {word for word, _ in _playable(spellings, alphabet) if len(word) in LENGTHS}
        # wordfreq writes ß as ss.
        sharp = {alphabet.fold(word): word.lower() for word in spellings if "ß" in word}
        ranked = _playable(wordfreq.top_n_list(language, 200_000), alphabet)
        frequent = [(word, spelling) for word, spelling in ranked if len(word) == DEFAULT_LENGTH]
        candidates: dict[str, str] = {}
        for word, spelling in frequent:
            if word in guesses and (zipf := wordfreq.zipf_frequency(spelling, language)) >= KNOWN:
                bases = (simplemma.lemmatize(one, language) for one in (spelling, spelling.title()))
                if zipf >= COMMON or word in map(alphabet.fold, bases):
                    candidates.setdefault(word, sharp.get(word, spelling))
        missing = [spelling for word, spelling in frequent[:FREQUENT] if word not in guesses]
        lists = {
            "guesses": sorted(guesses),
            "candidates": [*candidates.values()],
            "missing": missing,
        }
        folder.mkdir(parents=True, exist_ok=True)
        for name, words in lists.items():
            (folder / f"{name}.txt").write_text("".join(f"{word}\n" for word in words), "utf-8")
            self.stdout.write(f"{name}.txt: {len(words):,} words")


def _playable(spellings: list[str], alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """Each as it is played, and as it is spelled."""
    for spelling in spellings:
        if len(spelling) <= max(LENGTHS) and alphabet.spells(word := alphabet.fold(spelling)):
            yield word, spelling
