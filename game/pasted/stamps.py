"""What begins each message of a chat. Its shape and its dates are learnt from the chat itself."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.pasted.headings import number_on

_TIME = r"\d{1,2}[:.]\d\d"
# A time in brackets, or else three numbers, in any language.
_STAMP = re.compile(
    rf"\s{{0,4}}(?=\[[^\]]{{0,40}}?\d[:.h]\d|[^\d+:]{{0,12}}(?:\d{{1,4}}[^\d:]{{1,14}}|\d\d?:){{2}}\d)"
    rf"((?:(?!dle|/6\s).){{4,60}}?)(\]\s?(?:-\s)?|\s[-–—]\s(?!{_TIME})|:\s)"
)
NAME = re.compile(r"[~\s]{0,3}(.{1,100}?)[:：](?:\s|$)")  # noqa: RUF001
# Where the year, the month and the day stand among a stamp's numbers.
_ORDERS = ((2, 1, 0), (2, 0, 1), (0, 1, 2), (-1, -2, -3), (-1, -3, -2))
FAR = 7


class Stamp(NamedTuple):
    text: str
    shape: str
    sender: str
    rest: str


def stamp_of(line: str) -> Stamp | None:
    if not (found := _STAMP.match(line)):
        return None
    shape = re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", found[1][:12]))[:3] + found[2].strip()
    name = NAME.match(line, found.end())
    return Stamp(found[1], shape, name[1] if name else "", line[(name or found).end() :])


def usual_shape(lines: Iterable[str]) -> str:
    shapes = Counter(stamp.shape for stamp in map(stamp_of, lines) if stamp and stamp.sender)
    return max(shapes, key=shapes.__getitem__, default="")


def days_sent(stamps: Sequence[str], puzzles: Sequence[int | None]) -> list[int | None]:
    """Each as a puzzle's number. Days and months are in the order that fits the puzzles best."""
    sample = list(zip(stamps, puzzles, strict=True))[:: 1 + len(stamps) // 1000]

    def fit(order: tuple[int, ...]) -> tuple[int, int]:
        days = [(day, number) for text, number in sample if (day := _day(text, order)) is not None]
        return sum(abs(day - number) <= FAR for day, number in days if number), len(days)

    return list(map(_day, stamps, [max(_ORDERS, key=fit)] * len(stamps)))


def _day(stamp: str, order: tuple[int, ...]) -> int | None:
    numbers = re.findall(r"\d+", re.sub(r"\d+(?::\d\d)+", "", stamp))
    with suppress(IndexError, ValueError, OverflowError):
        year, month, day = (int(numbers[at]) for at in order)
        if 21 <= year % 2000 < 100:  # Any other is of another calendar, or no year.
            return number_on(date(2000 + year % 2000, month, day))
    return None
