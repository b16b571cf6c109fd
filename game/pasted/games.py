"""Reads the guesses of a game that was played elsewhere."""

import re
import unicodedata

from game.stats.choices import DEFAULT_LENGTH, LENGTHS

# The line that heads a shared result, and a link.
NOT_GUESSES = re.compile(r"^\W*(wordle|word guess)\b.*\d.*$|https?://\S+|:\w+:", re.MULTILINE)
SPACE_BETWEEN_LETTERS = re.compile(r"(?<=\b[a-z]) (?=[a-z]\b)")


def words_in(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.lower())
    plain = "".join(sign for sign in letters if not unicodedata.combining(sign))
    plain = SPACE_BETWEEN_LETTERS.sub("", NOT_GUESSES.sub(" ", plain))
    words: list[str] = re.findall(r"[^\W\d_]+", plain)
    if len(words) == 1 and len(words[0]) > max(LENGTHS) and len(words[0]) % DEFAULT_LENGTH == 0:
        return re.findall("." * DEFAULT_LENGTH, words[0])  # They were run together.
    return words
