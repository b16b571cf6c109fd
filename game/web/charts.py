from collections.abc import Mapping, Sequence
from itertools import starmap
from math import ceil
from statistics import fmean
from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    value: int
    percent: int  # of the longest bar
    is_marked: bool = False


def bars(values: Mapping[str, int], marked: str = "") -> list[Bar]:
    longest = max(values.values(), default=0) or 1
    return [
        Bar(label, value, ceil(100 * value / longest), label == marked)
        for label, value in values.items()
    ]


def banded(
    rounds_by_score: Mapping[int, int], most_bands: int, marked: int | None, reach: int = 0
) -> list[Bar]:
    """Scores from 1 to `reach` or more, in bands that are as narrow as will fit."""
    width = ceil(max([most_bands, reach, *rounds_by_score]) / most_bands)

    def band_of(score: int) -> str:
        first = score - (score - 1) % width
        return f"{first}–{first + width - 1}" if width > 1 else str(score)

    bands = dict.fromkeys(map(band_of, range(1, width * most_bands + 1)), 0)
    for score, rounds in rounds_by_score.items():
        bands[band_of(score)] += rounds
    return bars(bands, marked=band_of(marked) if marked else "")


class Trend(NamedTuple):
    """For an SVG of 300 by 100: a path with a dot for each value, and their running mean."""

    dots: str
    line: str
    top: int
    bottom: int


def trend(values: Sequence[int], *, top: int, bottom: int) -> Trend:
    def point(index: int, value: float) -> str:
        x, y = 300 * index / max(1, len(values) - 1), 100 * (value - top) / (bottom - top)
        return f"{x:.0f},{y:.0f}"

    reach = max(2, len(values) // 10)
    means = [fmean(values[max(0, at - reach) : at + reach + 1]) for at in range(len(values))]
    dots = "".join(f"M{point(index, value)}h0" for index, value in enumerate(values))
    return Trend(dots, " ".join(starmap(point, enumerate(means))), top, bottom)
