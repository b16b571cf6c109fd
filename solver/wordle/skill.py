"""Sets a guess against the solver's, by the guesses to finish and the chance of losing."""

from math import inf
from typing import NamedTuple

import numpy as np

from game.rules.board import TRIES
from solver.engine.lexicon import Integers, Lexicon
from solver.engine.strategy import Rows
from solver.wordle.search import EARLIER, UNBOUNDED, Search, WordleStrategy
from solver.wordle.splits import promising

# Goes up whenever a guess's skill may change, so that stored grades are worked out again.
VERSION = 2
TABLE_CELLS = 2_000_000
# From so many answers on, the search cuts corners. One probe nearly always sorts so few.
_MANY, _FEW = 200, 6


class Prospect(NamedTuple):
    """Of playing a word, and then playing well."""

    guesses: float
    loss: float


class QuickSearch(Search):
    """It must reach the end of every game, even after a guess that tells nothing."""

    def __init__(self, lexicon: Lexicon, guesses: Integers, answers: Integers, hard: bool) -> None:
        super().__init__(lexicon, guesses, answers, hard, work=inf)
        is_large, self.is_probe = len(answers) > _MANY, np.isin(self.words, guesses)
        # Hard mode has so many traps that a large position can't afford to look for ways out.
        self.most_compared, self.most_in_a_trap = (12, 0) if is_large else (40, 40)
        self.is_hasty = is_large and not hard

    def _without_a_search(self, answers: tuple[int, ...], tries: int) -> int | None:
        total = super()._without_a_search(answers, tries)
        if total is None and self.is_hasty and len(answers) <= _FEW and tries > 1:
            return 2 * sum(self.weight_of[answer] for answer in answers)
        return total

    def _best_total(self, answers: Integers, guesses: Integers, tries: int) -> int:
        if not self.is_hasty:
            return super()._best_total(answers, guesses, tries)
        is_tried = self.is_probe.copy()
        is_tried[answers] = True
        is_small = len(answers) <= len(EARLIER)
        hopeful, floors = self._hopeful(
            answers, is_tried.nonzero()[0], tries, 1 if is_small else 15
        )
        guess = hopeful[0] if is_small else self._likeliest(answers, hopeful, floors)[0][0]
        return self._total_with(int(guess), answers, guesses, tries, UNBOUNDED)


def prospects(strategy: WordleStrategy, rows: Rows, words: list[str]) -> list[Prospect]:
    """Each by the same search, so that they compare."""
    lexicon, possible = strategy.lexicon, strategy.possible(rows)
    answers = np.flatnonzero(possible)
    legal = np.flatnonzero(lexicon.worth_playing(strategy.legal(rows)))
    played = np.array([lexicon.index[word] for word in words])
    guesses = np.union1d(promising(lexicon, legal, answers, TABLE_CELLS // len(answers)), played)
    search = QuickSearch(lexicon, guesses, answers, strategy.hard)
    return [Prospect(*search.foresee(word, TRIES - len(rows))) for word in played.tolist()]


def worth(own: Prospect, solvers: Prospect, *, is_last_try: bool) -> float:
    """1 for the solver's own move, and 0 for one that wastes a whole guess or can't win."""
    kept = (1 - own.loss) / (1 - solvers.loss) if solvers.loss < 1 else 1
    # What would follow the last try is no part of the game.
    wasted = 0 if is_last_try else own.guesses - solvers.guesses
    if own.loss > solvers.loss:
        wasted = max(0, wasted)  # Guesses saved don't buy back games lost.
    return round(kept * max(0, 1 - wasted), 6)
