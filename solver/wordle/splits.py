"""How well guesses split a set of answers. A table here is [answer, guess] of patterns."""

from math import ceil
from typing import NamedTuple

import numpy as np

from solver.engine.lexicon import Floats, Integers, Lexicon, letter_patterns

# Up to this many answers, comparing long rows is quicker than ticking off patterns.
FEW_ANSWERS = 72
_CELLS_IN_CACHE = 16_384


def count_classes(table: Integers, patterns: int) -> Integers:
    """How many different patterns each guess can get."""
    answers, guesses = table.shape
    if answers <= min(FEW_ANSWERS, 8 + guesses // 100):
        classes = np.ones(guesses, np.uint8)
        for row in range(1, answers):
            classes += np.logical_and.reduce(table[:row] != table[row]).view(np.uint8)
        return classes
    seen = np.zeros((guesses, patterns), bool)
    cells, starts = seen.ravel(), np.arange(guesses) * patterns
    step = ceil(_CELLS_IN_CACHE / guesses)
    for row in range(0, answers, step):
        cells[table[row : row + step] + starts] = True
    counts: Integers = seen.view(np.uint8).sum(axis=1, dtype=np.uint16)
    return counts


def class_sizes(table: Integers, patterns: int) -> Integers:
    """[guess, pattern] gives how many answers have it. The last pattern is the exact one."""
    guesses = table.shape[1]
    cells = table + np.arange(guesses) * patterns
    return np.bincount(cells.ravel(), minlength=guesses * patterns).reshape(guesses, patterns)


def likely_total(sizes: Integers | Floats) -> Floats:
    """Roughly the guesses that it takes to find each of so many answers, summed."""
    # Two guesses each but for one lucky word, and a little more as the class grows.
    many = np.maximum(sizes, 1)
    totals: Floats = sizes * (2 - 1 / many + 0.1 * np.log2(many))
    return totals


def likely_totals(table: Integers, weights: Integers, patterns: int) -> Floats:
    """For each guess, roughly the weighted guesses that its misses leave."""
    guesses = table.shape[1]
    cells, each = (table + np.arange(guesses) * patterns).ravel(), np.repeat(weights, guesses)
    masses, squares = (
        np.bincount(cells, amounts, guesses * patterns) for amounts in (each, each**2)
    )
    masses[patterns - 1 :: patterns] = 0
    classes = np.flatnonzero(masses > 0)
    # A class of uneven weights is like a smaller one of even weights.
    typical = squares[classes] / masses[classes]
    totals = typical * likely_total(masses[classes] / typical)
    return np.bincount(classes // patterns, totals, guesses).astype(float).round(6)


def promising(lexicon: Lexicon, guesses: Integers, answers: Integers, count: int) -> Integers:
    """The guesses whose letters, each taken alone, tell the most."""
    if len(guesses) <= count:
        return guesses
    length, probes = lexicon.length, len(lexicon.probe_letters)
    # By letter, how many answers have it in each set of places.
    held = np.array([np.bincount(at, minlength=1 << length) for at in lexicon.places[:, answers]])
    cells = letter_patterns(length)[lexicon.probe_places] + np.arange(probes)[:, None] * 3**length
    sizes = np.bincount(cells.ravel(), held[lexicon.probe_letters].ravel())
    seen = np.flatnonzero(sizes > 0)
    shares = sizes[seen] / len(answers)
    bits = np.bincount(seen // 3**length, -shares * np.log2(shares), probes)
    told = bits[lexicon.probes[guesses]].sum(axis=1).round(9)
    return guesses[np.sort(np.argsort(-told, kind="stable")[:count])]


class Split(NamedTuple):
    """What one guess does to the possible answers. A hit leaves none."""

    expected_left: float
    worst_left: int
    may_win: bool


def split_of(patterns: Integers, exact: int) -> Split:
    sizes = np.bincount(patterns, minlength=exact + 1)
    misses = sizes[:exact]
    return Split(
        expected_left=float((misses**2).sum() / len(patterns)),
        worst_left=int(misses.max()),
        may_win=bool(sizes[exact]),
    )
