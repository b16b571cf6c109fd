"""Which word each number and each day gives."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Protocol

from game.choices import LENGTHS, LENGTHS_IN_WORDS
from game.errors import NoSuchWordError
from game.words.lists import read_list

FIRST_DAY = date(2026, 1, 1)


def day_number(day: date) -> int:
    """It goes up by one each day, unlike the number of the day's word."""
    return (day - FIRST_DAY).days + 1


class AnyPuzzle(Protocol):
    """Names a word without giving it away."""

    @property
    def length(self) -> int: ...

    @property
    def key(self) -> dict[str, int]:
        """The columns that a player's rounds of this word have in common."""


@dataclass(frozen=True)
class Puzzle:
    """A word of a series. It has a day when it is played as that day's word."""

    length: int
    number: int
    day: date | None = None

    @property
    def key(self) -> dict[str, int]:
        return {"length": self.length, "number": self.number}


class NotOutYetError(NoSuchWordError):
    def __init__(self, puzzle: Puzzle, today: date) -> None:
        super().__init__(f"The word for {puzzle.day} isn’t out yet: today is {today}.")
        self.puzzle = puzzle


@dataclass(frozen=True)
class Series:
    """Numbered answers of one length, and the order in which the days take them."""

    answers: tuple[str, ...]
    daily_numbers: tuple[int, ...]

    @property
    def length(self) -> int:
        return len(self.answers[0])

    def answer(self, number: int) -> str:
        return self.answers[number - 1]

    def number_on(self, day: date) -> int:
        return self.daily_numbers[(day_number(day) - 1) % len(self.daily_numbers)]

    def numbers_from(self, first: date, last: date) -> set[int]:
        return {self.number_on(first + timedelta(days)) for days in range((last - first).days + 1)}

    def check_number(self, number: int) -> None:
        last = len(self.answers)
        if not 1 <= number <= last:
            raise NoSuchWordError(
                f"Out of range: {self.length}-letter words are numbered from 1 to {last:,}."
            )

    def by_number(self, number: int, today: date) -> Puzzle:
        self.check_number(number)
        return Puzzle(self.length, number, today if number == self.number_on(today) else None)

    def by_day(self, day: date, today: date) -> Puzzle:
        if day > today:
            raise NotOutYetError(Puzzle(self.length, self.number_on(day), day), today)
        if day < FIRST_DAY:
            raise NoSuchWordError(f"Daily words began on {FIRST_DAY}.")
        return Puzzle(self.length, self.number_on(day), day)


@cache
def load_series(answers: str, daily: str) -> Series:
    return Series(read_list(answers), tuple(map(int, read_list(daily))))


def series_of(length: int) -> Series:
    if length not in LENGTHS:
        raise NoSuchWordError(f"Words have {LENGTHS_IN_WORDS} letters.")
    return load_series(f"answers-{length}", f"daily-{length}")
