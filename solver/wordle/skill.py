"""Sets a guess against the solver's, by the guesses to finish and the chance of losing."""

from math import inf
from typing import NamedTuple

import numpy as np

from game.rules.board import TRIES
from solver.engine.lexicon import Integers, Lexicon
from solver.engine.strategy import Rows
from solver.wordle.playout import Playout
from solver.wordle.search import Search
from solver.wordle.splits import promising
from solver.wordle.strategy import WordleStrategy

# Goes up whenever a guess's skill may change, so that stored grades are worked out again.
VERSION = 3
TABLE_CELLS = 200_000
# From so many answers on, corners are cut.
_MANY = 150
# A difference in guesses up to this is within the search's own error.
CLOSE = 0.01


class Prospect(NamedTuple):
    """Of playing a word, and then playing well. It is rounded as a review shows it."""

    guesses: float
    loss: float


class QuickSearch(Search):
    """It must reach the end of every game, even after a guess that tells nothing."""

    def __init__(self, lexicon: Lexicon, guesses: Integers, answers: Integers, hard: bool) -> None:
        super().__init__(lexicon, guesses, answers, hard, work=inf)
        # Hard mode has so many traps that a large position can't afford to look for ways out.
        self.most_compared, self.most_in_a_trap = (12, 0) if len(answers) > _MANY else (40, 40)


def prospects(strategy: WordleStrategy, rows: Rows, words: list[str]) -> list[Prospect]:
    """Each by the same search, so that they compare."""
    lexicon, possible = strategy.lexicon, strategy.possible(rows)
    answers = np.flatnonzero(possible)
    legal = np.flatnonzero(lexicon.worth_playing(strategy.legal(rows)))
    played = np.array([lexicon.index[word] for word in words])
    search: Playout | QuickSearch
    if len(answers) > _MANY and not strategy.hard:
        search = Playout(lexicon, legal, answers)
    else:
        cells = TABLE_CELLS * (4 if strategy.hard else 1)
        probes = promising(lexicon, legal, answers, cells // len(answers))
        guesses = np.flatnonzero(np.bincount(np.concatenate([probes, played])))
        search = QuickSearch(lexicon, guesses, answers, strategy.hard)
    found = {word: search.foresee(word, TRIES - len(rows)) for word in set(played.tolist())}
    return [Prospect(round(found[word][0], 2), round(found[word][1], 3)) for word in played]


def worth(own: Prospect, solvers: Prospect, *, is_last_try: bool) -> float:
    """1 for the solver's own move, and 0 for one that wastes a whole guess or can't win."""
    kept = (1 - own.loss) / (1 - solvers.loss) if solvers.loss < 1 else 1
    # What would follow the last try is no part of the game.
    wasted = 0 if is_last_try else round(own.guesses - solvers.guesses, 2)
    wasted *= abs(wasted) > CLOSE
    if own.loss > solvers.loss:
        wasted = max(0, wasted)  # Guesses saved don't buy back games lost.
    return round(kept * max(0, 1 - wasted), 6)
