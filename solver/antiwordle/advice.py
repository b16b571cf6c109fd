"""What the colours so far say: the demands, the two counts, and figures for each legal word."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.rules.scoring import Guess
from solver.antiwordle.rules import Rules
from solver.engine.lexicon import Integers, Lexicon


class Position:
    def __init__(
        self,
        lexicon: Lexicon,
        rules: Rules,
        rows: Sequence[Guess],
        rejected: Sequence[str] = (),
        everyday_only: bool = False,
    ) -> None:
        self.lexicon, self.rules, self.rows, self.known = lexicon, rules, rows, rules.demands(rows)
        accepted = ~lexicon.flags(rejected)
        self.fitting = lexicon.fitting(rows) & accepted
        self.possible = lexicon.possible(self.fitting)
        self.legal = lexicon.obeying(rules.objection, rows) & accepted
        self.playable = lexicon.polite(self.legal)
        if everyday_only and (self.legal & lexicon.everyday).any():
            self.playable = self.legal & lexicon.everyday

    @property
    def has_safe_word(self) -> bool:
        return bool((self.playable & ~self.fitting).any())

    @cached_property
    def _reveals(self) -> Integers:
        """For each word, summed over its new letters, the possible answers that hold the letter."""
        lexicon = self.lexicon
        holders = np.count_nonzero(lexicon.places[:, self.possible], axis=1)
        holders[[lexicon.letter_index[letter] for letter in self.known.best_marks]] = 0
        by_probe = holders[lexicon.probe_letters] * (lexicon.probe_places > 0)
        reveals: Integers = np.einsum("wp->w", by_probe[lexicon.probes])
        return reveals

    def classic_order(self) -> Integers:
        words = np.flatnonzero(self.playable)
        keys = (self._reveals[words], ~self.lexicon.everyday[words], self.possible[words])
        return words[np.lexsort(keys)]

    def chance(self, word: int) -> float:
        return int(self.possible[word]) / max(1, int(self.possible.sum()))

    def reveals(self, word: int) -> float:
        return int(self._reveals[word]) / max(1, int(self.possible.sum()))
