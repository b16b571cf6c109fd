"""The letters that a word is played in, and how other characters become them."""

import unicodedata
from dataclasses import dataclass, field
from string import ascii_lowercase

from game.sentences import Sentence

LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "alphabetical": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
}
# Letters that no accent can be taken off.
SPELLINGS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}  # noqa: RUF001
_SPELLED_OUT = str.maketrans(
    SPELLINGS | dict(zip("ẞÆŒØŁĐ", ("SS", "AE", "OE", *"OLD"), strict=True))
)


def without_accents(text: str, own_letters: str) -> str:
    # A character at a time, because normalising a long run of accents takes quadratic time.
    # No letter has more parts than four, but one Arabic sign has eighteen.
    parts = "".join([unicodedata.normalize("NFKD", sign)[:4] for sign in text])
    for letter in own_letters + own_letters.upper():
        parts = parts.replace(unicodedata.normalize("NFD", letter), letter)
    kept = [sign for sign in parts if unicodedata.category(sign) not in ("Mn", "Cf")]
    return "".join(kept).translate(_SPELLED_OUT)


@dataclass(frozen=True)
class Alphabet:
    language: str
    name: Sentence
    # The letters beyond A to Z, by the row of the keyboard that each one ends.
    own_keys: tuple[str, str, str] = ("", "", "")
    # Whether an accent is taken off, or refused.
    folds: bool = field(default=True, kw_only=True)

    @property
    def letters(self) -> str:
        return ascii_lowercase + "".join(self.own_keys)

    @property
    def only_letters(self) -> Sentence:
        if own := ", ".join(sorted("".join(self.own_keys))).upper():
            return Sentence("not_letters", "Use only the letters A to Z and {own}.", own=own)
        return Sentence("not_letters", "Use only the letters A to Z.")

    def fold(self, text: str) -> str:
        """In lower case, and in this alphabet's letters where it can be. Anything else stays."""
        if not self.folds or text.isascii():
            return text.lower()
        return without_accents(text, "".join(self.own_keys)).lower()

    def spells(self, word: str) -> bool:
        return bool(word) and set(word) <= set(self.letters)

    def capitals(self, spelling: str) -> str:
        """With its accents, and with SS for ß in either case."""
        return spelling.lower().upper()

    def shown(self, spelling: str) -> str:
        """In capitals, as it is spelled."""
        return spelling.lower().replace("ß", "ẞ").upper()

    def keyboard(self, layout: str) -> tuple[str, ...]:
        if layout == "alphabetical":
            *rows, last = LAYOUTS[layout]
            return (*rows, last + "".join(sorted("".join(self.own_keys))))
        return tuple(row + own for row, own in zip(LAYOUTS[layout], self.own_keys, strict=True))


ENGLISH = Alphabet("en", Sentence("en", "English"))
# The site's own words have no accents, so one in a guess is a slip.
PLAIN = Alphabet("en", ENGLISH.name, folds=False)
