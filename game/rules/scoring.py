"""How a guess is marked, and what a board's rows have made known."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from game.sentences import Sentence


class Mark(IntEnum):
    SUNK = 0
    LOOSE = 1
    SEATED = 2

    @property
    def label(self) -> str:
        return self.name.lower()


Marks = tuple[Mark, ...]


def score(guess: str, answer: str) -> Marks:
    """Exact matches use up their copies first; the rest take what remains, left to right."""
    spare = [hidden for tried, hidden in zip(guess, answer, strict=True) if tried != hidden]
    marks = []
    for tried, hidden in zip(guess, answer, strict=True):
        if tried == hidden:
            marks.append(Mark.SEATED)
        elif tried in spare:
            spare.remove(tried)
            marks.append(Mark.LOOSE)
        else:
            marks.append(Mark.SUNK)
    return tuple(marks)


class Tile(NamedTuple):
    letter: str = ""
    mark: Mark | None = None


@dataclass(frozen=True)
class Guess:
    word: str
    marks: Marks

    is_hint = False

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(letter, mark) for letter, mark in zip(self.word, self.marks, strict=True)]

    @property
    def is_exact(self) -> bool:
        return all(mark is Mark.SEATED for mark in self.marks)

    def fits(self, answer: str) -> bool:
        return score(self.word, answer) == self.marks


@dataclass(frozen=True)
class Hint:
    place: int
    letter: str
    length: int

    is_hint = True

    @property
    def tiles(self) -> list[Tile]:
        tiles = [Tile()] * self.length
        tiles[self.place] = Tile(self.letter, Mark.SEATED)
        return tiles

    def fits(self, answer: str) -> bool:
        return answer[self.place] == self.letter


Row = Guess | Hint


@dataclass
class Knowledge:
    """What some rows prove about the answer. Places count from 0."""

    pinned: dict[int, str] = field(default_factory=dict)
    copies: Counter[str] = field(default_factory=Counter)
    best_marks: dict[str, Mark] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Knowledge":
        known = cls()
        for row in rows:
            found: Counter[str] = Counter()
            for place, (letter, mark) in enumerate(row.tiles):
                if mark is None:
                    continue
                known.best_marks[letter] = max(mark, known.best_marks.get(letter, mark))
                if mark is not Mark.SUNK:
                    found[letter] += 1
                if mark is Mark.SEATED:
                    known.pinned[place] = letter
            known.copies |= found
        return known

    @property
    def absent(self) -> list[str]:
        return sorted(letter for letter, mark in self.best_marks.items() if mark is Mark.SUNK)

    def unmet_demand(self, word: str) -> Sentence | None:
        """The first pinned place or proved copy that `word` lacks."""
        for place, letter in sorted(self.pinned.items()):
            if word[place] != letter:
                return Sentence(
                    "must_stay",
                    "{letter} must stay in place {place}.",
                    letter=letter.upper(),
                    place=place + 1,
                )
        for letter, copies in self.copies.items():
            if word.count(letter) < copies:
                if copies == 1:
                    return Sentence(
                        "must_use", "The word must use {letter}.", letter=letter.upper()
                    )
                return Sentence(
                    "must_repeat",
                    "The word must use {letter} at least {copies} times.",
                    letter=letter.upper(),
                    copies=copies,
                )
        return None
