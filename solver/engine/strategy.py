"""What the two solvers have in common: they pick words, from a book or by searching."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.rules.scoring import Guess, Row, score
from solver.engine.lexicon import Flags, Lexicon, marks_of, preferring

Rows = tuple[Row, ...]


class OutOfWorkError(Exception):
    """A search has spent all that it was allowed."""


class Pick(NamedTuple):
    word: str
    # Expected guesses from here, this one included. None if the search didn't get that far.
    guesses: float | None = None


Book = Mapping[str, Sequence[Pick]]


@dataclass(frozen=True)
class BookPlan:
    """How hard to think about the first moves."""

    # For each move, how many candidates to compare by playing all of their games.
    widths: tuple[int, ...]
    # A multiple of the page's effort.
    effort: float
    # Positions with fewer possible answers are left to the page's own search.
    fewest_answers: int
    # The first words to compare, in place of the search's own.
    openers: tuple[str, ...] = ()


def write_row(row: Row) -> str:
    if isinstance(row, Guess):
        return f"{row.word}:{''.join(str(mark.value) for mark in row.marks)}"
    return f"{row.letter}@{row.place}"


def position_key(rows: Sequence[Row]) -> str:
    return " ".join(map(write_row, rows))


class Strategy:
    """Deterministic: work is counted, never timed, so a position always gets the same picks."""

    name: str
    # Goes up whenever the engine's picks change, which leaves the old engine's books unused.
    version: int = 1
    plan: BookPlan
    # How many guesses better a rare word must be, to be put before an everyday one.
    rarity: float = 0

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.book: Book = {}

    @property
    def key(self) -> str:
        """Names the strategy together with its engine's version and its word lists."""
        return f"{self.name}-v{self.version}-{self.lexicon.checksum}"

    def search(
        self, rows: Rows, effort: float = 1, rejected: Sequence[str] = (), everyday: bool = False
    ) -> list[Pick]:
        """The words worth playing, best first. A word that the game rejected isn't its answer.

        With `everyday`, it plays everyday words for as long as it can.
        """
        raise NotImplementedError

    def legal(self, rows: Rows) -> Flags:
        raise NotImplementedError

    def merit(self, scores: Sequence[int]) -> float:
        """How good a set of games is, given the guesses that each took. Higher is better."""
        raise NotImplementedError

    def booked(
        self, rows: Rows, rejected: Sequence[str] = (), everyday: bool = False
    ) -> list[Pick]:
        """Empty if the book's own choice is rejected, or is rare and mustn't be."""
        picks, lexicon = self.book.get(position_key(rows), ()), self.lexicon
        kept = [pick for pick in picks if pick.word not in rejected]
        kept = [pick for pick in kept if not everyday or lexicon.everyday[lexicon.index[pick.word]]]
        return kept if kept[:1] == list(picks[:1]) else []

    def picks(self, rows: Rows, rejected: Sequence[str] = ()) -> list[Pick]:
        return self.booked(rows, rejected) or self.search(rows, rejected=rejected)

    def possible(self, rows: Sequence[Row], rejected: Sequence[str] = ()) -> Flags:
        return self.lexicon.possible(self.lexicon.fitting(rows) & ~self.lexicon.flags(rejected))

    def likely(self, possible: Flags) -> Flags:
        """The possible answers that a search plans for. A game hides no word that it refuses."""
        return preferring(self.lexicon.accepted, possible)

    def outcomes(self, rows: Rows, word: str, answers: Flags | None = None) -> Iterator[Rows]:
        """The positions that playing `word` may lead to, apart from hitting the answer."""
        lexicon = self.lexicon
        possible = np.flatnonzero(self.possible(rows) if answers is None else answers)
        patterns = lexicon.patterns(np.array([lexicon.index[word]]), possible)
        for pattern in np.unique(patterns).tolist():
            if pattern != lexicon.exact:
                yield (*rows, Guess(word, marks_of(pattern, lexicon.length)))


def line_against(answer: str, pick: Callable[[Rows], Sequence[Pick]]) -> list[Guess]:
    """A whole game, always playing the first pick."""
    rows: list[Guess] = []
    while not (rows and rows[-1].is_exact):
        word = pick(tuple(rows))[0].word
        rows.append(Guess(word, score(word, answer)))
    return rows
