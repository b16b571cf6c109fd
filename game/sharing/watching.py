"""Another player's board, as someone else may see it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.scoring import Guess, Row, Tile
from game.words import offensive

MASK = "•"


class SeenRow(NamedTuple):
    tiles: list[Tile]
    is_hint: bool


def masked(word: str) -> str:
    return MASK * len(word) if word in offensive() else word


def seen_rows(rows: Sequence[Row], *, with_letters: bool) -> list[SeenRow]:
    """Letters are withheld here, so that no template can leak them."""
    seen = []
    for row in rows:
        if not with_letters:
            tiles = [Tile(mark=mark) for _, mark in row.tiles]
        elif isinstance(row, Guess) and not row.is_exact:  # A set's word may be a name.
            tiles = list(map(Tile, masked(row.word), row.marks))
        else:
            tiles = row.tiles
        seen.append(SeenRow(tiles, row.is_hint))
    return seen
