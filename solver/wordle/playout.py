"""Plays a word out against many answers at once, each later guess the one with most outcomes."""

import numpy as np

from solver.engine.lexicon import Integers, Lexicon, add_shares, sample
from solver.wordle.splits import promising

# Of each class's own answers, so many are tried beside the probes.
OWN_TRIED = 12
# The probes: the most telling with none of the word's letters, and a spread with at most one.
FRESH_PROBES, SPREAD_PROBES = 35, 55


class Playout:
    """For normal mode, where any probe may follow any guess."""

    def __init__(self, lexicon: Lexicon, legal: Integers, answers: Integers) -> None:
        self.lexicon = lexicon
        self.answers = answers[np.argsort(-lexicon.weights_of(answers), kind="stable")]
        self.weights = lexicon.weights_of(self.answers)
        self.shares = lexicon.probe_patterns(self.answers)
        self.letter_sets = np.bitwise_or.reduce(1 << lexicon.letters, axis=1)
        self.varied = legal[np.bitwise_count(self.letter_sets[legal]) == lexicon.length]

    def _probes_after(self, word: int) -> Integers:
        shared = np.bitwise_count(self.letter_sets[self.varied] & self.letter_sets[word])
        fresh = promising(self.lexicon, self.varied[shared == 0], self.answers, FRESH_PROBES)
        return np.concatenate([fresh, sample(self.varied[shared < 2], SPREAD_PROBES)])

    def foresee(self, word: int, tries: int) -> tuple[float, float]:
        """With this word next: the expected guesses to finish, and the chance of losing."""
        guesses, left = np.zeros(len(self.answers), int), np.arange(len(self.answers))
        patterns = add_shares(self.shares, self.lexicon.probes[[word]])[0]
        classes = np.zeros(len(left), int)
        by_probes = add_shares(self.shares, self.lexicon.probes[self._probes_after(word)])
        while True:
            guesses[left] += 1
            misses = np.flatnonzero(patterns != self.lexicon.exact)
            keys = classes[misses] * self.lexicon.exact + patterns[misses]
            order = np.argsort(keys, kind="stable")
            left = left[misses[order]]
            _, starts, sizes = np.unique(keys[order], return_index=True, return_counts=True)
            # Of two or one, the heavier is simply tried first.
            is_small = np.repeat(sizes < 3, sizes)
            turns = 1 + np.arange(len(left)) - np.repeat(starts, sizes)
            guesses[left[is_small]] += turns[is_small]
            left, sizes = left[~is_small], sizes[sizes > 2]
            if not len(left):
                lost = np.average(guesses > tries, weights=self.weights)
                return float(np.average(guesses, weights=self.weights)), float(lost)
            classes = np.repeat(np.arange(len(sizes)), sizes)
            patterns = self._best_patterns(by_probes, left, sizes)

    def _best_patterns(self, by_probes: Integers, left: Integers, sizes: Integers) -> Integers:
        """For each answer, its pattern under its class's best guess."""
        starts, classes = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
        own = left[starts + np.arange(OWN_TRIED)[:, None] % sizes]
        by_own = np.zeros((OWN_TRIED, len(left)), self.shares.dtype)
        for probes in self.lexicon.probes.T:
            rows = (probes[self.answers[own]] * len(self.answers)).take(classes, axis=1)
            by_own += self.shares.take(rows + left)
        table = np.vstack([by_own, by_probes.take(left, axis=1)])
        keys = table + (classes * (self.lexicon.exact + 1)).astype(np.uint32)
        keys.sort(axis=1)
        is_new = np.ones(keys.shape, np.int16)
        is_new[:, 1:] = keys[:, 1:] != keys[:, :-1]
        outcomes = np.add.reduceat(is_new, starts, axis=1)
        outcomes[:OWN_TRIED] += 1  # It may win at once.
        patterns: Integers = table[outcomes.argmax(axis=0)[classes], np.arange(len(left))]
        return patterns
