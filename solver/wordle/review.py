"""Judges a finished round, row by row, against the solver."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor

import numpy as np

from game.rules.board import TRIES
from game.rules.scoring import Guess, Knowledge, Mark, Row
from solver.engine.lexicon import Integers, Lexicon, pattern_of
from solver.engine.strategy import Pick, Rows
from solver.wordle.skill import Prospect, prospects, worth
from solver.wordle.splits import likely_total
from solver.wordle.strategy import WordleStrategy

FEW = 100
# A guess with this much skill needs no excuse.
SOUND = 80


@dataclass(frozen=True)
class Verdict:
    """How a guess compares with the solver's, and its colours with the others that it risked."""

    skill: int
    luck: int | None  # None when every outcome was alike.
    # How much hung on its colours: the variance of the guesses that they leave.
    stake: float
    # By the kind of clue, the letters. Empty for a probe that was worth it.
    ignored: dict[str, str]
    own: Prospect
    solvers: Prospect
    is_better: bool
    # Which figure bears the verdict out: the games lost, or else the guesses.
    is_told_by_losses: bool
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
    # If the solver's word is rare: the best everyday one, and its prospect.
    plainer: tuple[str, Prospect] | None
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
        advised = [pick.word for pick in picks(earlier)]
        known = (word for word in advised if lexicon.everyday[lexicon.index[word]])
        everyday = next(known, advised[0])
        words = [advised[0], everyday, row.word if isinstance(row, Guess) else advised[0]]
        solvers, plainer, own = foresee(strategy, earlier, words)
        verdict = None
        if isinstance(row, Guess):
            verdict = _verdict(lexicon, earlier, row, before, solvers, own)
        reviewed.append(
            ReviewedRow(
                row=row,
                before=len(before),
                after=len(after),
                words_after=listed(after),
                solver_word=advised[0],
                plainer=(everyday, plainer) if everyday != advised[0] else None,
                verdict=verdict,
                solver_could_win=lexicon.index[advised[0]] in before,
            )
        )
    return reviewed


def _verdict(
    lexicon: Lexicon, earlier: Rows, row: Guess, answers: Integers, solvers: Prospect, own: Prospect
) -> Verdict:
    (patterns,) = lexicon.patterns(np.array([lexicon.index[row.word]]), answers)
    is_last_try = len(earlier) == TRIES - 1
    value = worth(own, solvers, is_last_try=is_last_try)
    sizes, weights = np.bincount(patterns, minlength=lexicon.exact + 1), lexicon.weights_of(answers)
    may_win, sizes[lexicon.exact] = bool(sizes[lexicon.exact]), 0
    if sizes.max() == len(answers):
        # It can neither win nor rule a word out, whatever a quick search makes of it.
        value, own = 0, own._replace(guesses=round(solvers.guesses + 1, 2))
    skill, would_leave = min(100, floor(round(100 * value, 4))), sizes[patterns]
    to_come = likely_total(would_leave) / np.maximum(would_leave, 1)
    return Verdict(
        skill=skill,
        luck=luck(would_leave, sizes[pattern_of(row.marks)], weights),
        stake=float(np.average((to_come - np.average(to_come, 0, weights)) ** 2, 0, weights)),
        ignored=ignored_clues(earlier, row.word) if skill < SOUND else {},
        own=own,
        solvers=solvers,
        is_better=value > 1,
        is_told_by_losses=is_last_try or (value - 1) * (solvers.guesses - own.guesses) <= 0,
        fits=all(clue.fits(row.word) for clue in earlier),
        was_possible=may_win,
    )


def luck(would_leave: Integers, left: int, weights: Integers) -> int | None:
    """The chance, in percent, of an answer that would have left more words; ties count half."""
    if (would_leave == left).all():
        return None
    return round(100 * float(np.average((np.sign(would_leave - left) + 1) / 2, weights=weights)))


def ignored_clues(earlier: Sequence[Row], word: str) -> dict[str, str]:
    known = Knowledge.of(earlier)
    tiles = {(place, *tile) for row in earlier for place, tile in enumerate(row.tiles)}
    sunk = {letter for _, letter, mark in tiles if mark is Mark.SUNK}
    pinned = list(known.pinned.values())
    faults = {
        "missing": [
            letter.upper() * copies
            for letter, copies in sorted(known.copies.items())
            if word.count(letter) < copies > pinned.count(letter)
        ],
        "moved": [
            letter.upper()
            for place, letter in sorted(known.pinned.items())
            if word[place] != letter
        ],
        "misplaced": [
            letter.upper()
            for place, letter in enumerate(word)
            if known.copies[letter]
            and tiles & {(place, letter, m) for m in (Mark.LOOSE, Mark.SUNK)}
        ],
        "spent": [
            letter.upper() * (known.copies[letter] + 1)
            for letter in sorted(sunk)
            if word.count(letter) > known.copies[letter]
        ],
    }
    return {fault: ", ".join(dict.fromkeys(found)) for fault, found in faults.items() if found}
