"""Short definitions of the answers, from the fixture that `build_meanings` makes."""

from functools import cache
from typing import NamedTuple

from game.words.assets import FIXTURES_DIR

MEANINGS_FILE = FIXTURES_DIR / "meanings" / "meanings.tsv"


class Meaning(NamedTuple):
    base: str
    part_of_speech: str
    definition: str


@cache
def _entries() -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for line in MEANINGS_FILE.read_text(encoding="utf-8").splitlines():
        word, _, entry = line.partition("\t")
        entries.setdefault(word, []).append(entry)
    return entries


def meanings_of(word: str) -> list[Meaning]:
    """None, one or two, the most familiar first."""
    return [Meaning(*entry.split("\t")) for entry in _entries().get(word, [])]
