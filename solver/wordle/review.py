"""Judges a finished round, row by row, against the solver."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor

import numpy as np

from game.rules.board import TRIES
from game.rules.scoring import Guess, Knowledge, Mark, Row
from solver.engine.lexicon import Integers, pattern_of
from solver.engine.strategy import Pick, Rows
from solver.wordle.search import WordleStrategy
from solver.wordle.skill import Prospect, prospects, worth
from solver.wordle.splits import split_of

FEW = 100
# A guess with this much skill needs no excuse.
SOUND = 80


@dataclass(frozen=True)
class Verdict:
    """How a guess compares with the solver's, and its colours with the others that it risked."""

    skill: int
    luck: int | None  # None when every outcome was alike.
    expected_left: float
    # Empty for a probe that was worth it.
    ignored: list[str]
    own: Prospect
    solvers: Prospect
    is_better: bool
    # It would have given the colours so far; it was also among the likely answers.
    fits: bool
    was_possible: bool


@dataclass(frozen=True)
class ReviewedRow:
    row: Row
    before: int
    after: int
    # The possible answers, when they are few.
    words_after: list[str]
    solver_word: str
    solver_expected_left: float
    verdict: Verdict | None  # None for a hint.
    solver_could_win: bool


def review(
    strategy: WordleStrategy,
    rows: Sequence[Row],
    picks: Callable[[Rows], Sequence[Pick]],
    foresee: Callable[[WordleStrategy, Rows, list[str]], list[Prospect]] = prospects,
) -> list[ReviewedRow]:
    """`foresee` may be a cached `prospects`."""
    lexicon, reviewed = strategy.lexicon, []
    possible = [np.flatnonzero(strategy.possible(rows[:end])) for end in range(len(rows) + 1)]

    def listed(words: Integers) -> list[str]:
        return lexicon.spell(words[~lexicon.offensive[words]]) if len(words) <= FEW else []

    for index, row in enumerate(rows):
        earlier, before, after = tuple(rows[:index]), possible[index], possible[index + 1]
        solver_word = picks(earlier)[0].word
        words = [solver_word, row.word if isinstance(row, Guess) else solver_word]
        solvers, own = lexicon.patterns(np.array([lexicon.index[word] for word in words]), before)
        best, verdict = split_of(solvers, lexicon.exact), None
        if isinstance(row, Guess):
            verdict = _verdict(earlier, row, own, *foresee(strategy, earlier, words))
        reviewed.append(
            ReviewedRow(
                row=row,
                before=len(before),
                after=len(after),
                words_after=listed(after),
                solver_word=solver_word,
                solver_expected_left=best.expected_left,
                verdict=verdict,
                solver_could_win=best.may_win,
            )
        )
    return reviewed


def _verdict(
    earlier: Rows, row: Guess, patterns: Integers, solvers: Prospect, own: Prospect
) -> Verdict:
    exact = 3 ** len(row.word) - 1
    split, value = (
        split_of(patterns, exact),
        worth(own, solvers, is_last_try=len(earlier) == TRIES - 1),
    )
    if split.expected_left == len(patterns):
        value = 0  # It can neither win nor rule a word out, whatever a quick search makes of it.
    skill = min(100, floor(round(100 * value, 4)))
    return Verdict(
        skill=skill,
        luck=luck(patterns, pattern_of(row.marks), exact),
        expected_left=split.expected_left,
        ignored=ignored_clues(earlier, row.word) if skill < SOUND else [],
        own=own,
        solvers=solvers,
        is_better=value > 1,
        fits=all(clue.fits(row.word) for clue in earlier),
        was_possible=split.may_win,
    )


def luck(patterns: Integers, got: int, exact: int) -> int | None:
    """The percentage of the possible answers that would have left more words; ties count half."""
    sizes = np.bincount(patterns, minlength=exact + 1)
    sizes[exact] = 0
    would_leave = sizes[patterns]
    if (would_leave == sizes[got]).all():
        return None
    worse, no_better = np.mean(would_leave > sizes[got]), np.mean(would_leave >= sizes[got])
    return round(100 * float(worse + no_better) / 2)


def ignored_clues(earlier: Sequence[Row], word: str) -> list[str]:
    known = Knowledge.of(earlier)
    tiles = {(place, *tile) for row in earlier for place, tile in enumerate(row.tiles)}
    sunk = {letter for _, letter, mark in tiles if mark is Mark.SUNK}
    pinned = list(known.pinned.values())
    faults = {
        "left out": [
            letter.upper() + f" (×{copies})" * (copies > 1)
            for letter, copies in sorted(known.copies.items())
            if word.count(letter) < copies > pinned.count(letter)
        ],
        "didn’t keep": [
            f"{letter.upper()} in place {place + 1}"
            for place, letter in sorted(known.pinned.items())
            if word[place] != letter
        ],
        "repeated the ruled-out": [
            f"{letter.upper()} in place {place + 1}"
            for place, letter in enumerate(word)
            if known.copies[letter]
            and tiles & {(place, letter, m) for m in (Mark.LOOSE, Mark.SUNK)}
        ],
        "used the sunk": [
            ("extra " if known.copies[letter] else "") + letter.upper()
            for letter in sorted(sunk)
            if word.count(letter) > known.copies[letter]
        ],
    }
    return [f"{fault} {', '.join(letters)}" for fault, letters in faults.items() if letters]
