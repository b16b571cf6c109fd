"""Who did best at some words: the most points, and then the least time."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple


class Line(NamedTuple):
    pk: int
    name: str
    points: int
    time: timedelta
    place: int = 0


def ranked(lines: Iterable[Line]) -> list[Line]:
    """Those who are equal in both share a place."""
    places: dict[object, int] = {}
    in_order = sorted(lines, key=lambda line: (-line.points, line.time))
    return [
        line._replace(place=places.setdefault((line.points, line.time), place))
        for place, line in enumerate(in_order, 1)
    ]
