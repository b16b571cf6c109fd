"""Finds the guess that needs the fewest guesses in all, by branch and bound over a beam.

A total is the guesses that it takes to find each possible answer, times its weight, summed.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

import numpy as np

from game.rules import TRIES
from game.rules.scoring import Guess, Knowledge
from solver.engine.lexicon import (
    Flags,
    Integers,
    Lexicon,
    allowed_places,
    letter_index,
    marks_of,
    places_of,
    sample,
    share_of,
)
from solver.engine.strategy import BookPlan, OutOfWorkError, Pick, Rows, Strategy
from solver.wordle.splits import count_classes, likely_totals, promising

# Work is counted in units of about a nanosecond.
WORK = 1.6e8
TABLE_CELLS, CELLS_AT_ONCE = 4_000_000, 250_000
MOST_ANSWERS = 8000
FEW_FITTING, POOL_OVER_OTHERS = 60, 10
FIRST_WIDTH, WIDTH, TRAP_WIDTH = 40, 3, 20
# Added, times its weight, for an answer found after the last try. It outweighs all guesses.
OVERRUN = 1_000_000
UNBOUNDED = 10**15
# [answer, other answer, any guess] tells whether the other comes first.
EARLIER = np.tri(16, k=-1, dtype=bool)[:, :, None]


def hard_mode(rows: Sequence[Guess], word: str) -> str | None:
    return Knowledge.of(rows).unmet_demand(word)


class Search:
    """Answers are rows of the table, heaviest first. Guesses are columns, the answers first."""

    # Among more answers than this, only the most promising guess is followed.
    most_compared = MOST_ANSWERS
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
        others = guesses[~np.isin(guesses, answers)]
        # Ties go to the earlier column: a possible answer, then an everyday word.
        others = others[np.argsort(~lexicon.everyday[others], kind="stable")]
        self.words = np.concatenate([answers, others])
        shares = np.ascontiguousarray(lexicon.probe_patterns(answers).T)
        self.table = np.zeros((len(answers), len(self.words)), shares.dtype)
        for probes in lexicon.probes[self.words].T:
            self.table += shares.take(probes, axis=1)
        self.places = lexicon.places[:, self.words]
        self.solved: dict[tuple[bytes, int, int], int] = {}
        self.work -= 6 * self.table.size

    def rank(self, tries: int, width: int) -> list[tuple[int, int | None]]:
        """Words, best first, with the totals of those that there was work enough to finish."""
        answers, guesses = np.arange(len(self.table)), np.arange(len(self.words))
        shortlist = [guess for guess, _ in self._shortlist(answers, guesses, tries, width)]
        totals = {}
        with suppress(OutOfWorkError):
            for guess in shortlist:
                totals[guess] = self._total_with(guess, answers, guesses, tries, UNBOUNDED)
        # Of two words with one total, one that may be the answer comes first.
        finished = sorted(totals, key=lambda guess: (totals[guess], guess >= len(answers)))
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

    def _shortlist(
        self, answers: Integers, guesses: Integers, tries: int, width: int
    ) -> list[tuple[int, int]]:
        """The likeliest best guesses, each with a total that it can't beat."""
        if tries == 1:
            guesses = answers  # Only a word that can win is worth the last try.
        count, table = len(answers), self.table.take(answers, axis=0)
        if len(guesses) < len(self.words):
            table = table.take(guesses, axis=1)
        work_per_guess = 12 + count * min(1 + count / 16, 5)
        self.work -= 150_000 + 8000 * count + len(guesses) * work_per_guess
        classes, weights = count_classes(table, self.patterns), self.weights[answers]
        # After this guess, each class takes one guess for a word and two or more for the rest.
        heaviest = np.cumsum(weights)
        floors = (3 * heaviest[-1] - heaviest)[classes - 1]
        floors[np.searchsorted(guesses, answers)] -= weights
        best = _lowest(floors, min(max(40, 5 * width), len(guesses)))
        tells_something = floors[best] < 3 * heaviest[-1] - heaviest[0]
        best = best[tells_something]
        likely = likely_totals(table.take(best, axis=1), weights, self.patterns)
        best = best[np.argsort(likely, kind="stable")[:width]]
        return list(zip(guesses[best].tolist(), floors[best].tolist(), strict=True))

    def _total(self, answers: Integers, guesses: Integers, tries: int) -> int:
        key = (answers.tobytes(), hash(guesses.tobytes()) if self.hard else 0, tries)
        if key not in self.solved:
            best = UNBOUNDED
            for position, (guess, floor) in enumerate(
                self._shortlist(answers, guesses, tries, TRAP_WIDTH)
            ):
                is_trapped = best >= OVERRUN and tries > 2 and len(answers) < self.most_in_a_trap
                width = WIDTH if len(answers) <= self.most_compared else 1
                if position >= width and not is_trapped:
                    break
                if floor < best:
                    best = min(best, self._total_with(guess, answers, guesses, tries, best))
            self.solved[key] = best
        return self.solved[key]

    def _total_with(
        self, guess: int, answers: Integers, guesses: Integers, tries: int, to_beat: int
    ) -> int:
        self._spend(20_000 + 700 * len(answers))
        classes: dict[int, list[int]] = {}
        for answer, pattern in zip(
            answers.tolist(), self.table[answers, guess].tolist(), strict=True
        ):
            classes.setdefault(pattern, []).append(answer)
        classes.pop(self.lexicon.exact, None)
        floors = {pattern: self._floor(members, tries - 1) for pattern, members in classes.items()}
        total = int(self.weights[answers].sum()) + sum(floors.values())
        for pattern, members in sorted(classes.items(), key=lambda item: -len(item[1])):
            if total >= to_beat or len(members) <= 2:
                break
            # Swap this class's floor for its real total.
            rest = np.array(members)
            real = self._by_answers_alone(rest, tries - 1)
            if real is None:
                real = self._total(rest, self._still_allowed(guesses, guess, pattern), tries - 1)
            overruns = int(self.weights[rest].sum()) if tries == 1 else 0
            total += real + OVERRUN * overruns - floors[pattern]
        return total

    def _floor(self, answers: list[int], tries: int) -> int:
        """The least that these answers can total. For one or two, it is exact."""
        weight_of = self.weight_of
        mass, first = sum([weight_of[answer] for answer in answers]), weight_of[answers[0]]
        overruns = {0: mass, 1: mass - first}.get(tries, 0)
        return 2 * mass - first + OVERRUN * overruns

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
            if share := share_of(marks, places):
                allowed = allowed_places(hard_mode, length, places, share)
                in_guesses = self.places[letter_index(letter)].take(guesses)
                guesses = guesses[allowed.take(in_guesses)]
        return guesses


def _lowest(values: Integers, count: int) -> Integers:
    """Where the lowest values are, in order. Ties go to the earlier."""
    keys = values * len(values) + np.arange(len(values))
    lowest: Integers = np.sort(np.partition(keys, count - 1)[:count]) % len(values)
    return lowest


class WordleStrategy(Strategy):
    plan = BookPlan(widths=(10, 1), effort=20, fewest_answers=30)

    def __init__(self, lexicon: Lexicon, hard: bool) -> None:
        super().__init__(lexicon)
        self.hard = hard
        self.name = f"wordle-{lexicon.length}-{'hard' if hard else 'normal'}"

    def legal(self, rows: Rows) -> Flags:
        if self.hard:
            return self.lexicon.obeying(hard_mode, rows)
        return ~self.lexicon.flags(row.word for row in rows if isinstance(row, Guess))

    def search(self, rows: Rows, effort: float = 1, rejected: Sequence[str] = ()) -> list[Pick]:
        lexicon = self.lexicon
        answers = sample(np.flatnonzero(self.likely(self.possible(rows, rejected))), MOST_ANSWERS)
        fitting = np.flatnonzero(
            lexicon.worth_playing(lexicon.fitting(rows) & ~lexicon.flags(rejected))
        )
        if lexicon.weights.max() > 1 and 1 < len(answers) < len(fitting) <= FEW_FITTING:
            # A weighted pool is only a guess at a game's list, so leave time for what it lacks.
            lexicon, answers = lexicon.scaled(POOL_OVER_OTHERS), fitting
        weights = lexicon.weights_of(answers)
        mass = int(weights.sum())
        if len(answers) <= 2:
            picks = map(Pick, lexicon.spell(answers), (2 - weights / mass).tolist())
            return sorted(picks, key=lambda pick: pick.guesses or 0)
        legal = np.flatnonzero(lexicon.worth_playing(self.legal(rows) & ~lexicon.flags(rejected)))
        cells = TABLE_CELLS * min(effort, 8)
        guesses = promising(lexicon, legal, answers, int(cells // len(answers)))
        if len(answers) ** 2 > cells:
            return self._at_a_glance(guesses, answers)
        # Someone who has used six tries elsewhere still wants the fewest guesses.
        tries = TRIES - len(rows) if len(rows) < TRIES else 99
        search = Search(lexicon, guesses, answers, self.hard, WORK * effort)
        return [
            Pick(lexicon.words[word], total and total % OVERRUN / mass)
            for word, total in search.rank(tries, FIRST_WIDTH)
        ]

    def _at_a_glance(self, guesses: Integers, answers: Integers) -> list[Pick]:
        """With too many answers to look ahead, judge each guess by its split alone."""
        lexicon = self.lexicon
        table, weights = lexicon.patterns(guesses, answers), lexicon.weights_of(answers)
        # Weighing takes 32 bytes a cell, so it is done a part at a time.
        parts = np.array_split(table, ceil(table.size / CELLS_AT_ONCE))
        likely = np.concatenate(
            [likely_totals(part.T, weights, lexicon.exact + 1) for part in parts]
        )
        best = guesses[np.argsort(likely, kind="stable")[:FIRST_WIDTH]]
        return [Pick(word) for word in lexicon.spell(best)]

    def merit(self, scores: Sequence[int]) -> float:
        return -sum(score + OVERRUN * (score > TRIES) for score in scores)
