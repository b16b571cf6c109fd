"""The names that players choose to show to others."""

import re
import unicodedata

from game.stats.models import LONGEST_NAME
from game.words import offensive

# Emoji and some scripts need these, though they aren't printable by themselves.
JOINERS = "\u200c\u200d"


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Raises a ValueError that ends the sentence "A name …"."""
    name = " ".join(typed.split())
    # Normalising is slow on a long text, and joins no more than four characters into one.
    name = unicodedata.normalize("NFC", name[: 4 * longest + 4])
    if len(name) > longest:
        raise ValueError(f"can have at most {longest} characters")
    if not all(character.isprintable() or character in JOINERS for character in name):
        raise ValueError("can’t hold invisible characters")
    if set(re.findall("[a-z]+", name.lower())) & offensive():
        raise ValueError("can’t hold that word, because others will see it")
    return name
