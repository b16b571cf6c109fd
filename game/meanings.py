"""Short definitions of the answers, from the fixture that `build_meanings` makes."""

from functools import cache
from typing import NamedTuple

from game.assets import FIXTURES_DIR

MEANINGS_FILE = FIXTURES_DIR / "meanings" / "meanings.tsv"


class Meaning(NamedTuple):
    base: str
    part_of_speech: str
    definition: str


@cache
def _entries() -> dict[str, str]:
    lines = MEANINGS_FILE.read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines)


def meaning_of(word: str) -> Meaning | None:
    entry = _entries().get(word)
    return Meaning(*entry.split("\t")) if entry else None
