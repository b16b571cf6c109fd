"""Sets a guess against the solver's, by the guesses to finish and the chance of losing."""

from math import inf
from typing import NamedTuple

import numpy as np

from game.rules import TRIES
from solver.engine.lexicon import Integers, Lexicon
from solver.engine.strategy import Rows
from solver.wordle.search import Search, WordleStrategy
from solver.wordle.splits import promising

# Goes up whenever a guess's skill may change, so that stored grades are worked out again.
VERSION = 1
TABLE_CELLS = 2_000_000


class Prospect(NamedTuple):
    """Of playing a word, and then playing well."""

    guesses: float
    loss: float


class QuickSearch(Search):
    """It must reach the end of every game, even after a guess that tells nothing."""

    def __init__(self, lexicon: Lexicon, guesses: Integers, answers: Integers, hard: bool) -> None:
        super().__init__(lexicon, guesses, answers, hard, work=inf)
        # Hard mode has so many traps that a large position can't afford to look for ways out.
        is_slow = hard and len(answers) > 200
        self.most_compared, self.most_in_a_trap = (12, 0) if is_slow else (40, 40)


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
    return round(kept * max(0, 1 - wasted), 6)
