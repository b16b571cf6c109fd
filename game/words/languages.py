"""The languages that words are played in. docs/words.md says how to add one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.errors import RefusedError
from game.sentences import Sentence, not_a_choice
from game.words.alphabets import ENGLISH, PLAIN, Alphabet, without_accents
from game.words.lists import dictionary, offensive, read_list, slurs


@dataclass(frozen=True)
class Language:
    """Its lists are in its own folder, and are read when they are first needed."""

    alphabet: Alphabet
    layout: str = "qwerty"
    lengths: tuple[int, ...] = (DEFAULT_LENGTH,)

    @property
    def code(self) -> str:
        return self.alphabet.language

    @property
    def folder(self) -> str:
        return f"{self.code}/"

    @property
    def guessed_in(self) -> Alphabet:
        """The alphabet of its own games."""
        return self.alphabet

    @cached_property
    def dictionary(self) -> frozenset[str]:
        return frozenset(read_list(f"{self.folder}dictionary"))

    @cached_property
    def offensive(self) -> frozenset[str]:
        """What the site never spells out."""
        return frozenset(read_list(f"{self.folder}offensive"))

    @property
    def unsettable(self) -> frozenset[str]:
        """What nobody may set for others to guess."""
        return self.offensive

    def entry_url(self, spelling: str) -> str:
        """A search, which finds a word in either case."""
        return f"https://{self.code}.wiktionary.org/w/index.php?search={quote(spelling)}"


class _English(Language):
    """It came first, so its lists have no folder. Its meanings are shipped."""

    folder, guessed_in = "", PLAIN

    @property
    def dictionary(self) -> frozenset[str]:
        return dictionary()

    @cached_property
    def offensive(self) -> frozenset[str]:
        return offensive() | slurs()

    @property
    def unsettable(self) -> frozenset[str]:
        return self.offensive - frozenset(read_list("harmless"))

    def entry_url(self, spelling: str) -> str:
        return ""


_ALL = (
    _English(ENGLISH, lengths=LENGTHS),
    Language(Alphabet("es", Sentence("es", "Spanish"), ("", "ñ", ""))),
    Language(Alphabet("fr", Sentence("fr", "French")), "azerty"),
    Language(Alphabet("de", Sentence("de", "German"), ("ü", "öä", "")), "qwertz"),
)
LANGUAGES = {language.code: language for language in _ALL}
ALPHABETS = {language.code: language.alphabet for language in _ALL}
LANGUAGE_CHOICES: list[tuple[str, Any]] = [
    (language.code, language.alphabet.name) for language in _ALL
]


def language_choices() -> list[tuple[str, Any]]:
    """For a model's field, so that a new language needs no migration."""
    return LANGUAGE_CHOICES


def read_language(typed: str) -> Language:
    """By its code, in any case."""
    if language := LANGUAGES.get(typed.strip().lower()):
        return language
    raise RefusedError(not_a_choice("language", LANGUAGES))


def unaccented(text: str) -> str:
    """For text in a language that isn't known yet, so any language's own letters stay."""
    return without_accents(text, "".join(key for one in _ALL for key in one.alphabet.own_keys))
