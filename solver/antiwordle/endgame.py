"""Solves a small position under the hard rules exactly.

There a guess just sorts the legal words by its colours, so a position is one set of words.
"""

from functools import cache

import numpy as np

from solver.engine.lexicon import Flags, Integers, Lexicon
from solver.engine.strategy import OutOfWorkError

MOST_WORDS = 200
WORK_PER_GUESS = 1200


def _as_set(words: Flags) -> int:
    return sum(1 << word for word in np.flatnonzero(words).tolist())


def _members(words: int) -> list[int]:
    """The set bits, from the highest."""
    members = []
    while words:
        members.append(words.bit_length() - 1)
        words ^= 1 << members[-1]
    return members


def solve(
    lexicon: Lexicon, legal: Integers, possible: Flags, work: float
) -> list[tuple[int, float]]:
    """Each word with its expected guesses, best first. Sets of words are bits of an integer."""
    answers = _as_set(possible[legal])
    weights = lexicon.weights_of(legal)
    by_weight = [
        (weight, answers & _as_set(weights == weight))
        for weight in np.unique(weights[possible[legal]]).tolist()
    ]

    def mass(words: int) -> int:
        return sum(weight * (words & alike).bit_count() for weight, alike in by_weight)

    # By guess: the sets of words that its patterns make, and the set that each word falls in.
    classes, class_of = [], []
    for patterns in lexicon.patterns(legal, legal).tolist():
        by_pattern: dict[int, int] = {}
        for word, pattern in enumerate(patterns):
            by_pattern[pattern] = by_pattern.get(pattern, 0) | 1 << word
        class_of.append([by_pattern[pattern] for pattern in patterns])
        del by_pattern[lexicon.exact]
        classes.append([words for words in by_pattern.values() if words & answers])

    def total_after(guess: int, words: int) -> int:
        total = 0
        for group in classes[guess]:
            if (rest := words & group) & answers:
                total += longest(rest)
        return total

    @cache
    def longest(words: int) -> int:
        """The most guesses that can be made from here, times each answer's weight, summed."""
        nonlocal work
        guesses = _members(words)
        work -= WORK_PER_GUESS * len(guesses)
        if work < 0:
            raise OutOfWorkError
        answers_left = words & answers
        in_play, an_answer = mass(answers_left), answers_left.bit_length() - 1
        for guess in guesses:
            # A safe word that rules out no other is never worth saving for later.
            rest = words ^ (1 << guess)
            is_safe = not (answers >> guess) & 1
            if is_safe and (class_of[guess][an_answer] & rest) == rest:
                return in_play + longest(rest)
        return in_play + max(total_after(guess, words) for guess in guesses)

    every_word = (1 << len(legal)) - 1
    totals = [total_after(guess, every_word) for guess in range(len(legal))]
    ranked = sorted(range(len(legal)), key=lambda guess: -totals[guess])
    return [(guess, 1 + totals[guess] / mass(answers)) for guess in ranked]
