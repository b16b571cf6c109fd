"""Estimates how long a position will last. Its figures are tuned: see docs/solvers.md."""

import numpy as np

from solver.antiwordle.branches import Arena, Branches
from solver.antiwordle.rules import Rules
from solver.engine.lexicon import Floats, Integers


def outlook(arena: Arena, branches: Branches) -> Floats:
    """Each branch's likely guesses to come, times each answer's weight, summed."""
    legal, weights = branches.legal_counts, arena.weights[branches.answers]
    mass = arena.total(branches)
    estimate = _hard if arena.rules is Rules.HARD else _normal
    by_branch, by_answer = estimate(
        arena, branches, np.maximum(legal, 1), weights / mass[branches.owners]
    )
    # With two words or fewer it is exact: the likelier one is kept for last.
    exact = mass * (legal > 0) + np.maximum.reduceat(weights, branches.starts) * (legal == 2)
    return np.where(legal > 2, by_branch * mass + arena.total(branches, by_answer), exact)


def overstatement(arena: Arena, branches: Branches, ahead: Floats) -> Floats:
    """The outlook, `ahead`, runs this far beyond real games."""
    share, each = (0.05, 0.55) if arena.rules is Rules.HARD else (0.28, 2.5)
    excess = share * ahead + each * arena.total(branches)
    return np.where(branches.legal_counts > 2, excess, 0)


def _normal(
    arena: Arena, branches: Branches, legal: Integers, chance: Floats
) -> tuple[Floats, Floats]:
    """A long game knows its answer early, and then spends one letter at a time."""
    room = 1.65 * np.log(legal) ** 0.8 + 5 / legal - 0.5
    certainty = 2.6 * np.log(chance) + 2.8 * (1 - chance)
    thrift = 2.25 * np.sqrt(arena.free_words(branches)) + 1.18 * arena.spare_letters(branches)
    return room, certainty + thrift


def _hard(
    arena: Arena, branches: Branches, legal: Integers, chance: Floats
) -> tuple[Floats, Floats]:
    """A long game ends in a run such as BILLS, FILLS, HILLS."""
    room = 1.08 * np.log(legal) ** 0.8
    certainty = 0.48 * np.log(chance) - 0.3 * (1 - chance)
    lookalikes = np.log(np.maximum(arena.legal_lookalikes(branches), 1))
    return room, certainty + 0.92 * lookalikes + 0.48 * arena.longest_runs(branches)
