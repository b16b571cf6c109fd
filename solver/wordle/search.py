"""Finds the guess that needs the fewest guesses in all, by branch and bound over a beam.

A total is the guesses that it takes to find each possible answer, summed.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from game.rules import TRIES
from game.scoring import Guess, Knowledge
from solver.lexicon import (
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
from solver.strategy import BookPlan, OutOfWorkError, Pick, Rows, Strategy
from solver.wordle.splits import class_sizes, count_classes, likely_total, promising

# Work is counted in units of about a nanosecond.
WORK = 1.6e8
TABLE_CELLS = 4_000_000
MOST_ANSWERS = 8000
FIRST_WIDTH, WIDTH, TRAP_WIDTH = 40, 3, 20
# Added for an answer found after the last try. It outweighs any number of guesses.
OVERRUN = 1_000_000
UNBOUNDED = 10**15


def hard_mode(rows: Sequence[Guess], word: str) -> str | None:
    return Knowledge.of(rows).unmet_demand(word)


class Search:
    """Answers are rows of the table and guesses are columns. The answers are its first columns."""

    def __init__(
        self, lexicon: Lexicon, guesses: Integers, answers: Integers, hard: bool, work: float
    ) -> None:
        self.lexicon, self.hard, self.work = lexicon, hard, work
        self.patterns = lexicon.exact + 1
        others = guesses[~np.isin(guesses, answers)]
        # Ties go to the earlier column: a possible answer, then an everyday word.
        others = others[np.argsort(~lexicon.everyday[others], kind="stable")]
        self.words = np.concatenate([answers, others])
        shares = np.ascontiguousarray(lexicon.probe_patterns(answers).T)
        self.table = np.zeros((len(answers), len(self.words)), shares.dtype)
        for probes in lexicon.probes[self.words].T:
            self.table += shares.take(probes, axis=1)
        self.places = lexicon.places[:, self.words]
        self.likely = likely_total(np.arange(len(answers) + 1))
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
        classes = count_classes(table, self.patterns)
        # After this guess, each class takes one guess for a word and two or more for the rest.
        floors = 3 * count - classes
        floors[np.searchsorted(guesses, answers)] -= 1
        best = _lowest(floors, min(max(40, 5 * width), len(guesses)))
        tells_something = floors[best] < 3 * count - 1
        best = best[tells_something]
        sizes = class_sizes(table.take(best, axis=1), self.patterns)[:, :-1]
        likely = self.likely[sizes].sum(axis=1).round(6)
        best = best[np.argsort(likely, kind="stable")[:width]]
        return list(zip(guesses[best].tolist(), floors[best].tolist(), strict=True))

    def _total(self, answers: Integers, guesses: Integers, tries: int) -> int:
        key = (answers.tobytes(), hash(guesses.tobytes()) if self.hard else 0, tries)
        if key not in self.solved:
            best = UNBOUNDED
            for position, (guess, floor) in enumerate(
                self._shortlist(answers, guesses, tries, TRAP_WIDTH)
            ):
                is_trapped = best >= OVERRUN and tries > 2 and len(answers) < 100
                if position >= WIDTH and not is_trapped:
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
        total = len(answers) + sum(_floor(len(members), tries - 1) for members in classes.values())
        for pattern, members in sorted(classes.items(), key=lambda item: -len(item[1])):
            if total >= to_beat or len(members) <= 2:
                break
            # Swap this class's floor for its real total.
            rest = np.array(members)
            real = self._by_answers_alone(rest, tries - 1)
            if real is None:
                real = self._total(rest, self._still_allowed(guesses, guess, pattern), tries - 1)
            overruns = len(members) if tries == 1 else 0
            total += real + OVERRUN * overruns - _floor(len(members), tries - 1)
        return total

    def _by_answers_alone(self, answers: Integers, tries: int) -> int | None:
        """The total, if one of the answers splits the rest so well that nothing can do better."""
        count = len(answers)
        if count > 16 or tries < 2:
            return None
        self._spend(15_000 + 2000 * count)
        patterns_by_guess = self.table[answers[:, None], answers].T.tolist()
        classes = max(len(set(patterns)) for patterns in patterns_by_guess)
        if classes == count or (classes == count - 1 and tries > 2):
            return 3 * count - classes - 1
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


def _floor(count: int, tries: int) -> int:
    """The least that so many answers can total. For one or two, it is exact."""
    overruns = {0: count, 1: count - 1}.get(tries, 0)
    return 2 * count - 1 + OVERRUN * overruns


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

    def search(self, rows: Rows, effort: float = 1) -> list[Pick]:
        lexicon, answers = self.lexicon, sample(np.flatnonzero(self.possible(rows)), MOST_ANSWERS)
        if len(answers) <= 2:
            return [Pick(word, (len(answers) + 1) / 2) for word in lexicon.spell(answers)]
        legal = np.flatnonzero(lexicon.polite(self.legal(rows)))
        cells = TABLE_CELLS * min(effort, 8)
        guesses = promising(lexicon, legal, answers, int(cells // len(answers)))
        if len(answers) ** 2 > cells:
            return self._at_a_glance(guesses, answers)
        # Someone who has used six tries elsewhere still wants the fewest guesses.
        tries = TRIES - len(rows) if len(rows) < TRIES else 99
        search = Search(lexicon, guesses, answers, self.hard, WORK * effort)
        return [
            Pick(lexicon.words[word], total and total % OVERRUN / len(answers))
            for word, total in search.rank(tries, FIRST_WIDTH)
        ]

    def _at_a_glance(self, guesses: Integers, answers: Integers) -> list[Pick]:
        """With too many answers to look ahead, judge each guess by its split alone."""
        table = self.lexicon.patterns(guesses, answers).T
        likely = likely_total(class_sizes(table, self.lexicon.exact + 1)[:, :-1]).sum(axis=1)
        best = guesses[np.argsort(likely.round(6), kind="stable")[:FIRST_WIDTH]]
        return [Pick(word) for word in self.lexicon.spell(best)]

    def merit(self, scores: Sequence[int]) -> float:
        return -sum(score + OVERRUN * (score > TRIES) for score in scores)
