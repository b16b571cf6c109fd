"""Finds the guess that needs the fewest guesses in all, by branch and bound over a beam.

A total is the guesses that it takes to find each possible answer, times its weight, summed.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from math import ceil

import numpy as np

from game.rules.scoring import Guess, Knowledge
from solver.engine.lexicon import (
    Flags,
    Floats,
    Integers,
    Lexicon,
    add_shares,
    allowed_places,
    marks_of,
    pattern_of,
    places_of,
)
from solver.engine.strategy import OutOfWorkError
from solver.wordle.splits import count_classes, likely_totals

CELLS_AT_ONCE = 250_000
FIRST_WIDTH, WIDTH, TRAP_WIDTH = 40, 3, 20
# After the first move, so many guesses have their splits weighed.
HOPEFUL = 50
# Added, times its weight, for an answer found after the last try. It outweighs all guesses.
OVERRUN = 1_000_000
UNBOUNDED = 10**15
# [answer, other answer, any guess] tells whether the other comes first.
EARLIER = np.tri(16, k=-1, dtype=bool)[:, :, None]


def hard_mode(rows: Sequence[Guess], word: str) -> object:
    return Knowledge.of(rows).unmet_demand(word)


class Search:
    """Answers are rows of the table, heaviest first. Guesses are columns, the answers first."""

    # Among more answers than this, only the most promising guess is followed.
    most_compared = UNBOUNDED
    # Among fewer than this, more guesses are tried while some answer is found too late.
    most_in_a_trap = 100

    def __init__(
        self, lexicon: Lexicon, guesses: Integers, answers: Integers, hard: bool, work: float
    ) -> None:
        self.lexicon, self.hard, self.work = lexicon, hard, work
        self.patterns = lexicon.exact + 1
        answers = answers[np.argsort(-lexicon.weights_of(answers), kind="stable")]
        self.weights = lexicon.weights_of(answers)
        self.weight_of: list[int] = self.weights.tolist()
        others = guesses[~np.isin(guesses, answers, kind="table")]
        # Ties go to the earlier column: a possible answer, then an everyday word.
        others = others[np.argsort(~lexicon.everyday[others], kind="stable")]
        self.words = np.concatenate([answers, others])
        shares = lexicon.probe_patterns(answers)
        self.table = np.empty((len(answers), len(self.words)), shares.dtype)
        # A part at a time, since turning it round is quick only inside the processor's cache.
        step = ceil(CELLS_AT_ONCE / len(answers))
        for start in range(0, len(self.words), step):
            probes = lexicon.probes.take(self.words[start : start + step], axis=0)
            self.table[:, start : start + step] = add_shares(shares, probes).T
        self.places = lexicon.places.take(self.words, axis=1)
        self.solved: dict[tuple[bytes, int, int], int] = {}
        self.by_answers: dict[tuple[tuple[int, ...], int], int | None] = {}
        self.work -= 2 * self.table.size

    def rank(
        self, tries: int, width: int, allowed: Flags, handicaps: Floats
    ) -> list[tuple[int, int | None]]:
        """Allowed words, best first, with the totals of those that were played to the end."""
        answers, guesses = np.arange(len(self.table)), np.arange(len(self.words))
        hopeful, _ = self._hopeful(answers, guesses, tries, 3 * FIRST_WIDTH, allowed[self.words])
        table = self.table.take(hopeful, axis=1)
        likely = likely_totals(table, self.weights, self.patterns) / self.weights.sum()
        shortlist = hopeful[in_order(likely, handicaps[self.words[hopeful]])].tolist()
        totals: dict[int, int] = {}
        with suppress(OutOfWorkError):
            for guess in shortlist:
                if len(totals) >= width and min(totals.values()) < OVERRUN:
                    break
                totals[guess] = self._total_with(guess, answers, guesses, tries, UNBOUNDED)
        # Of two words with one total, one that may be the answer comes first.
        finished = sorted(totals, key=lambda guess: (totals[guess], guess >= len(answers)))
        added = handicaps[self.words] * self.weights.sum()
        if finished:
            leader = min(finished, key=lambda guess: totals[guess] + added[guess])
            finished.sort(key=lambda guess: guess != leader)
        unfinished = [guess for guess in shortlist if guess not in totals]
        return [(int(self.words[guess]), totals.get(guess)) for guess in finished + unfinished]

    def foresee(self, word: int, tries: int) -> tuple[float, float]:
        """With this word next: the expected guesses to finish, and the chance of losing."""
        answers, guesses = np.arange(len(self.table)), np.arange(len(self.words))
        (guess,) = np.flatnonzero(self.words == word).tolist()
        lost, total = divmod(self._total_with(guess, answers, guesses, tries, UNBOUNDED), OVERRUN)
        mass = int(self.weights.sum())
        return total / mass, lost / mass

    def _spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWorkError

    def _hopeful(
        self,
        answers: Integers,
        guesses: Integers,
        tries: int,
        most: int,
        allowed: Flags | None = None,
    ) -> tuple[Integers, Integers]:
        """Guesses, each with a total that it can't beat: those with the lowest, lowest first."""
        if tries == 1:
            guesses = answers  # Only a word that can win is worth the last try.
        count, table = len(answers), self.table.take(answers, axis=0)
        if len(guesses) < len(self.words):
            table = table.take(guesses, axis=1)
        self.work -= 40_000 + 5000 * count + len(guesses) * count * min(0.2 + count / 20, 3)
        classes, weights = count_classes(table, self.patterns), self.weights[answers]
        own = np.searchsorted(guesses, answers)
        own_classes, classes[own] = classes[own], 0
        others = _highest(classes if allowed is None else classes * allowed[guesses], most)
        # After this guess, each class takes one guess for a word and two or more for the rest.
        heaviest = np.cumsum(weights)
        floor_by_classes = 3 * heaviest[-1] - heaviest
        floors = np.concatenate(
            [floor_by_classes[own_classes - 1] - weights, floor_by_classes[classes[others] - 1]]
        )
        chosen = np.concatenate([answers, guesses[others]])
        best = np.lexsort((chosen, floors))
        best = (best if allowed is None else best[allowed[chosen[best]]])[:most]
        return chosen[best], floors[best]

    def _likeliest(
        self, answers: Integers, guesses: Integers, floors: Integers
    ) -> list[tuple[int, int]]:
        """The guesses with their floors, those with the best splits first."""
        self.work -= 80_000 + 20 * len(answers) * len(guesses)
        table = self.table.take(answers[:, None] * len(self.words) + guesses)
        likely = likely_totals(table, self.weights[answers], self.patterns)
        order = np.argsort(likely, kind="stable")
        return list(zip(guesses[order].tolist(), floors[order].tolist(), strict=True))

    def _total(self, answers: Integers, guesses: Integers, tries: int) -> int:
        key = (answers.tobytes(), hash(guesses.tobytes()) if self.hard else 0, tries)
        if key not in self.solved:
            self.solved[key] = self._best_total(answers, guesses, tries)
        return self.solved[key]

    def _best_total(self, answers: Integers, guesses: Integers, tries: int) -> int:
        hopeful, floors = self._hopeful(answers, guesses, tries, HOPEFUL)
        best = UNBOUNDED
        if len(answers) <= len(EARLIER):
            # Among so few, the lowest floor is often reached, and then nothing can do better.
            lowest = int(floors[0])
            if self._total_with(int(hopeful[0]), answers, guesses, tries, lowest + 1) == lowest:
                return lowest
        width = WIDTH if len(answers) <= self.most_compared else 1
        likeliest = self._likeliest(answers, hopeful, floors)[:TRAP_WIDTH]
        for position, (guess, floor) in enumerate(likeliest):
            is_trapped = best >= OVERRUN and tries > 2 and len(answers) < self.most_in_a_trap
            if position >= width and not is_trapped:
                break
            if floor < best:
                best = min(best, self._total_with(guess, answers, guesses, tries, best))
        return best

    def _total_with(
        self, guess: int, answers: Integers, guesses: Integers, tries: int, to_beat: int
    ) -> int:
        self._spend(15_000 + 400 * len(answers))
        classes: dict[int, list[int]] = {}
        for answer, pattern in zip(
            answers.tolist(), self.table[answers, guess].tolist(), strict=True
        ):
            classes.setdefault(pattern, []).append(answer)
        classes.pop(self.lexicon.exact, None)
        total = int(self.weights[answers].sum()) + self._floor(classes.values(), tries - 1)
        large = [item for item in classes.items() if len(item[1]) > 2]
        for pattern, members in sorted(large, key=lambda item: -len(item[1])):
            if total >= to_beat:
                break
            # Swap this class's floor for its real total.
            real = self._without_a_search(tuple(members), tries - 1)
            if real is None:
                allowed = self._still_allowed(guesses, guess, pattern)
                real = self._total(np.array(members), allowed, tries - 1)
            overruns = int(self.weights[members].sum()) if tries == 1 else 0
            total += real + OVERRUN * overruns - self._floor([members], tries - 1)
        return total

    def _floor(self, classes: Collection[list[int]], tries: int) -> int:
        """The least that these classes can total. For those of one or two answers, it is exact."""
        weight_of = self.weight_of
        mass = sum([weight_of[answer] for members in classes for answer in members])
        first = sum([weight_of[members[0]] for members in classes])
        overruns = {0: mass, 1: mass - first}.get(tries, 0)
        return 2 * mass - first + OVERRUN * overruns

    def _without_a_search(self, answers: tuple[int, ...], tries: int) -> int | None:
        if (answers, tries) not in self.by_answers:
            self.by_answers[answers, tries] = self._by_answers_alone(np.array(answers), tries)
        return self.by_answers[answers, tries]

    def _by_answers_alone(self, answers: Integers, tries: int) -> int | None:
        """The total, if one of the answers splits the rest so well that nothing can do better."""
        count = len(answers)
        if count > len(EARLIER) or tries < 2:
            return None
        self._spend(15_000 + 2000 * count)
        table, weights = self.table[answers[:, None], answers], self.weights[answers]
        # [answer, guess] gives how many heavier answers share its class, and so are tried first.
        behind = ((table[:, None] == table) & EARLIER[:count, :count]).sum(axis=1)
        # Against two guesses for each, which is the best that any other word can do.
        extra = weights @ (behind > 0) - weights
        best = extra.argmin()
        if extra[best] <= 0 and behind[:, best].max() < min(2, tries - 1):
            return int(2 * weights.sum() + extra[best])
        return None

    def _still_allowed(self, guesses: Integers, guess: int, pattern: int) -> Integers:
        if not self.hard or not pattern:
            return guesses
        self.work -= 40_000 + 8 * len(guesses)
        length = self.lexicon.length
        word, marks = self.lexicon.words[self.words[guess]], marks_of(pattern, length)
        for letter in set(word):
            places = places_of(letter, word)
            if share := pattern_of(marks, places):
                allowed = allowed_places(hard_mode, length, places, share)
                in_guesses = self.places[self.lexicon.letter_index[letter]].take(guesses)
                guesses = guesses[allowed.take(in_guesses)]
        return guesses


def in_order(likely: Floats, handicaps: Floats) -> Integers:
    """The likeliest, after their handicaps. One that has none is first or second."""
    order = np.argsort(likely + handicaps, kind="stable")
    for first in np.flatnonzero(handicaps[order] == 0)[:1]:
        order = np.insert(np.delete(order, first), min(first, 1), order[first])
    return order[:FIRST_WIDTH]


def _highest(classes: Integers, most: int) -> Integers:
    """Where the most classes are, with ties to the earlier. A single class tells nothing."""
    least = int(classes.max())
    while least > 2 and np.count_nonzero(classes >= least) < most:
        least -= 1
    least = max(least, 2)
    return np.concatenate(
        [np.flatnonzero(classes > least), np.flatnonzero(classes == least)[:most]]
    )
