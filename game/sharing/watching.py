"""Another player's board, as someone else may see it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.scoring import Guess, Mark, Row, Tile
from game.words.languages import LANGUAGES

MASK = "•"


class SeenRow(NamedTuple):
    tiles: list[Tile]
    is_hint: bool


def masked(word: str, language: str = "en") -> str:
    return MASK * len(word) if word in LANGUAGES[language].offensive else word


def colours_of(rows: Sequence[Row]) -> list[str]:
    """Such as `01200`, with a dot for a hint's empty place."""
    return [
        "".join("." if mark is None else str(mark.value) for _, mark in row.tiles) for row in rows
    ]


def seen_colours(colours: Sequence[str]) -> list[SeenRow]:
    return [
        SeenRow([Tile(mark=None if sign == "." else Mark(int(sign))) for sign in row], "." in row)
        for row in colours
    ]


def seen_rows(rows: Sequence[Row], *, with_letters: bool, language: str = "en") -> list[SeenRow]:
    """Letters are withheld here, so that no template can leak them."""
    seen = []
    for row in rows:
        if not with_letters:
            tiles = [Tile(mark=mark) for _, mark in row.tiles]
        elif isinstance(row, Guess) and not row.is_exact:  # A set's word may be a name.
            tiles = list(map(Tile, masked(row.word, language), row.marks))
        else:
            tiles = row.tiles
        seen.append(SeenRow(tiles, row.is_hint))
    return seen
