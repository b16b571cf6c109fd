"""Figures about a pool of answers, for teaching the game and ranking openers."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from game.words.alphabets import ENGLISH
from solver.engine.lexicon import Floats, Integers, Lexicon, add_shares
from solver.wordle.splits import class_sizes, promising

GUESSES_AT_ONCE = 100
SECOND_GUESSES_TRIED = 200


def mean_left(lexicon: Lexicon, guesses: Integers, answers: Integers) -> Floats:
    """For each guess, the mean number of answers that fit its colours."""
    shares, totals = lexicon.probe_patterns(answers), []
    for start in range(0, len(guesses), GUESSES_AT_ONCE):
        table = add_shares(shares, lexicon.probes[guesses[start : start + GUESSES_AT_ONCE]])
        totals.append((class_sizes(table.T, lexicon.exact + 1) ** 2).sum(axis=1))
    return np.concatenate(totals) / len(answers)


@dataclass(frozen=True)
class Opener:
    word: str
    mean_left: float
    rank: int


class Facts:
    """Worked out once, and small enough to cache."""

    def __init__(self, lexicon: Lexicon) -> None:
        indexes = np.flatnonzero(lexicon.pool)
        answers, self.length = lexicon.spell(indexes), lexicon.length
        self.answers, self.guesses = len(answers), len(lexicon)
        self._left = mean_left(lexicon, np.arange(len(lexicon)), indexes)
        ranked = [w for w in np.argsort(self._left, kind="stable") if not lexicon.offensive[w]]
        self.best = [self.opener(lexicon, word) for word in lexicon.spell(ranked[:6])]
        self.best_answer = self.opener(
            lexicon, next(lexicon.words[w] for w in ranked if lexicon.weights[w])
        )

        holding = Counter(letter for word in answers for letter in set(word))
        in_places = [Counter(letters) for letters in zip(*answers, strict=True)]
        self.by_place = [
            (letter, [in_place[letter] / len(answers) for in_place in in_places])
            for letter in sorted(lexicon.alphabet.letters, key=lambda letter: -holding[letter])
        ]
        self.end_in_s = sum(word.endswith("s") for word in answers) / len(answers)
        self.repeat = sum(len(set(word)) < self.length for word in answers) / len(answers)
        self.with_q, self.with_qu = holding["q"], sum("qu" in word for word in answers)
        self.no_vowel = sorted(
            word for word in answers if not set(ENGLISH.fold(word)) & set("aeiou")
        )
        self.no_vowel_with_y = sum("y" in word for word in self.no_vowel)
        self.with_e, self.with_one_e = holding["e"], sum(word.count("e") == 1 for word in answers)
        self._weigh_second_rows(lexicon, indexes, ranked[0])
        self._find_trap(lexicon, answers)

    def opener(self, lexicon: Lexicon, word: str) -> Opener:
        left = self._left[lexicon.index[word]]
        return Opener(word, float(left), 1 + int((self._left < left).sum()))

    def _weigh_second_rows(self, lexicon: Lexicon, answers: Integers, opener: int) -> None:
        """The answers left after two rows, with a word that may win and with any word."""
        patterns, polite = lexicon.patterns(np.array([opener]), answers)[0], ~lexicon.offensive
        self.left_after_hopeful = self.left_after_probe = 0.0
        for pattern in np.unique(patterns):
            rest = answers[patterns == pattern]
            hopeful = mean_left(lexicon, rest, rest)
            probes = promising(lexicon, np.flatnonzero(polite), rest, SECOND_GUESSES_TRIED)
            best = min(hopeful.min(), mean_left(lexicon, probes, rest).min())
            self.left_after_hopeful += float(hopeful.mean()) * len(rest) / len(answers)
            self.left_after_probe += float(best) * len(rest) / len(answers)

    def _find_trap(self, lexicon: Lexicon, answers: list[str]) -> None:
        """The most answers that differ in only their first letter."""
        ending, self.trap_size = Counter(word[1:] for word in answers).most_common(1)[0]
        self.trap = f"_{ending}"
        family = np.flatnonzero(lexicon.flags(word for word in answers if word[1:] == ending))
        probes = np.flatnonzero(lexicon.everyday)
        left = mean_left(lexicon, probes, family)
        self.trap_breaker, self.trap_left = lexicon.words[probes[left.argmin()]], float(left.min())
        self.trap_left_by_guessing = float(mean_left(lexicon, family, family).min())
