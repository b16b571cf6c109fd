"""Which word each number and each day gives."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from typing import Any, Protocol

from game.errors import NoSuchWordError
from game.sentences import Counted, Sentence
from game.words.languages import LANGUAGES
from game.words.lists import read_list

FIRST_DAY = date(2026, 1, 1)


def day_number(day: date) -> int:
    """It goes up by one each day, unlike the number of the day's word."""
    return (day - FIRST_DAY).days + 1


@dataclass(frozen=True)
class SeriesName:
    """A language and a length. In an address it is `5` for English, and otherwise like `es/5`."""

    length: int
    language: str = "en"

    def __str__(self) -> str:
        return str(self.length) if self.language == "en" else f"{self.language}/{self.length}"

    @property
    def key(self) -> dict[str, Any]:
        """The columns that its rounds have in common."""
        return {"length": self.length, "language": self.language}

    @property
    def slug(self) -> str:
        return str(self).replace("/", "-")

    @property
    def label(self) -> Sentence:
        if self.language == "en":
            # Translators: English words of this length. Name the language too, briefly.
            return Counted("letters", "{count} letter", "{count} letters", self.length)
        return self.language_name

    @property
    def language_name(self) -> Sentence:
        return LANGUAGES[self.language].alphabet.name

    @property
    def in_each_language(self) -> list["SeriesName"]:
        return [self.nearest(self.length, language) for language in LANGUAGES]

    @property
    def at_each_length(self) -> list["SeriesName"]:
        return [SeriesName(length, self.language) for length in LANGUAGES[self.language].lengths]

    @classmethod
    def nearest(cls, length: int, language: str) -> "SeriesName":
        """At this length, if the language has it."""
        lengths = LANGUAGES[language].lengths
        return cls(length if length in lengths else lengths[0], language)


SERIES_NAMES = tuple(
    SeriesName(length, code) for code, language in LANGUAGES.items() for length in language.lengths
)


class AnyPuzzle(Protocol):
    """Names a word without giving it away."""

    @property
    def length(self) -> int: ...

    @property
    def key(self) -> dict[str, Any]:
        """The columns that a player's rounds of this word have in common."""


@dataclass(frozen=True)
class Puzzle:
    """A word of a series. It has a day when it is played as that day's word."""

    series: SeriesName
    number: int
    day: date | None = None

    @property
    def length(self) -> int:
        return self.series.length

    @property
    def key(self) -> dict[str, Any]:
        return self.series.key | {"number": self.number}


class NotOutYetError(NoSuchWordError):
    def __init__(self, puzzle: Puzzle, today: date) -> None:
        super().__init__(
            Sentence(
                "not_out_yet",
                "The word for {day} isn’t out yet: today is {today}.",
                day=puzzle.day,
                today=today,
            )
        )
        self.puzzle = puzzle


@dataclass(frozen=True)
class Series:
    """Numbered answers of one length, and the order in which the days take them."""

    name: SeriesName
    spellings: tuple[str, ...]
    daily_numbers: tuple[int, ...]

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """As they are played."""
        return tuple(map(LANGUAGES[self.name.language].alphabet.fold, self.spellings))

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
                Sentence(
                    "no_such_number",
                    "Out of range: these words are numbered from 1 to {last}.",
                    last=last,
                )
            )

    def by_number(self, number: int, today: date) -> Puzzle:
        self.check_number(number)
        return Puzzle(self.name, number, today if number == self.number_on(today) else None)

    def by_day(self, day: date, today: date) -> Puzzle:
        if day > today:
            raise NotOutYetError(Puzzle(self.name, self.number_on(day), day), today)
        if day < FIRST_DAY:
            raise NoSuchWordError(
                Sentence(
                    "before_the_first_day", "Daily words began on {first_day}.", first_day=FIRST_DAY
                )
            )
        return Puzzle(self.name, self.number_on(day), day)


@cache
def load_series(name: SeriesName, answers: str, daily: str) -> Series:
    return Series(name, read_list(answers), tuple(map(int, read_list(daily))))


def series_of(length: int, language: str = "en") -> Series:
    if length not in LANGUAGES[language].lengths:
        raise NoSuchWordError(
            Sentence(
                "no_such_length",
                "Words have 4, 5 or 6 letters in English, and 5 in other languages.",
            )
        )
    folder = LANGUAGES[language].folder
    return load_series(
        SeriesName(length, language), f"{folder}answers-{length}", f"{folder}daily-{length}"
    )
