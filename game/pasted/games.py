"""Reads the guesses of a game that was played elsewhere."""

import re

from game.pasted.text import reader, unaccented
from game.rules import RefusedError
from game.stats.choices import DEFAULT_LENGTH, LENGTHS

# The line that heads a shared result, and a link.
NOT_GUESSES = re.compile(r"^[^\w\n]*(wordle|word guess)\b.*\d.*$|https?://\S+|:\w+:", re.MULTILINE)
SPACE_BETWEEN_LETTERS = re.compile(r"(?<=\b[a-z]) (?=[a-z]\b)")


@reader(2000, RefusedError)
def words_in(text: str) -> list[str]:
    plain = SPACE_BETWEEN_LETTERS.sub("", NOT_GUESSES.sub(" ", unaccented(text).lower()))
    words: list[str] = re.findall(r"[^\W\d_]+", plain)
    if len(words) == 1 and len(words[0]) > max(LENGTHS) and len(words[0]) % DEFAULT_LENGTH == 0:
        return re.findall("." * DEFAULT_LENGTH, words[0])  # They were run together.
    return words
