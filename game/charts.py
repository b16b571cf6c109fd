from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    value: int
    percent: int  # of the longest bar
    is_marked: bool = False


def bars(
    values: Mapping[str, int], scale: Callable[[int], float] = float, marked: str = ""
) -> list[Bar]:
    longest = max(map(scale, values.values()), default=0) or 1
    return [
        Bar(label, value, ceil(100 * scale(value) / longest), label == marked)
        for label, value in values.items()
    ]


def banded(rounds_by_score: Mapping[int, int], most_bands: int, marked: int | None) -> list[Bar]:
    """Scores from 1 up, in bands that are as narrow as will fit."""
    width = ceil(max([most_bands, *rounds_by_score]) / most_bands)

    def band_of(score: int) -> str:
        first = score - (score - 1) % width
        return f"{first}–{first + width - 1}" if width > 1 else str(score)

    bands = dict.fromkeys(map(band_of, range(1, width * most_bands + 1)), 0)
    for score, rounds in rounds_by_score.items():
        bands[band_of(score)] += rounds
    return bars(bands, marked=band_of(marked) if marked else "")
