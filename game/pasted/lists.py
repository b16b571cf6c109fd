"""Reads a list of words as people type or paste it."""

import re

from game.pasted.text import reader, unaccented
from game.words import LENGTHS, unsettable

MOST_WORDS, MOST_FAULTS = 50, 60
# Letters that no accent can be taken off.
SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})  # noqa: RUF001
# A number or a letter that counts the entries, and a word without the marks around it.
NUMBERING = re.compile(r"^\W*(\d+(\W+|$)|[a-z][.)])")
HEADING = re.compile(r"^[^\n,;]*:[^\S\n]*\n", re.MULTILINE)
INSIDE = re.compile(r"[^\W_](.*[^\W_])?")


class BadListError(Exception):
    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults


@reader(5000, BadListError)
def read_words(text: str) -> list[str]:
    """In order, and each once. Every bad entry is named."""
    words, faults = [], []
    listed = HEADING.sub("", unaccented(text).casefold().translate(SPELLED_OUT))
    for entry in re.split(r"[\s,;|/]+", listed):
        if inside := INSIDE.search(NUMBERING.sub("", entry)):
            words.append(word := inside[0])
            if cause := _fault(word):
                faults.append(f"“{word[:20].upper()}” {cause}.")
    words = list(dict.fromkeys(words))
    if not words:
        faults.append("Type at least one word.")
    if len(words) > MOST_WORDS:
        faults.insert(0, f"That is {len(words)} words, and a set takes up to {MOST_WORDS}.")
    if faults:
        raise BadListError(*list(dict.fromkeys(faults))[:MOST_FAULTS])
    return words


def _fault(word: str) -> str:
    if not re.fullmatch("[a-z]+", word):
        return "may have only the letters A to Z"
    if len(word) not in LENGTHS:
        return f"needs {min(LENGTHS)} to {max(LENGTHS)} letters, and has {len(word)}"
    return "is offensive, so it can’t be set" if word in unsettable() else ""
