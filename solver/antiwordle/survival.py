"""Picks the Antiwordle guess with the longest expected game, by a race between candidates.

Every candidate is played out against every possible answer, a move at a time, each later move
chosen greedily. Before each move, the candidates that are behind drop out until the rest fit
the work that is left. Small positions are played to the end; large ones stop at an estimate.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver.antiwordle import endgame
from solver.antiwordle.branches import Arena, Branches, run_starts
from solver.antiwordle.outlook import outlook, overstatement
from solver.antiwordle.rules import Rules
from solver.engine.lexicon import Flags, Floats, Integers, Lexicon, preferring, sample
from solver.engine.strategy import BookPlan, OutOfWorkError, Pick, Rows, Strategy

# Work is counted in units of about a nanosecond. More of it makes no longer games.
WORK = 3e7
# An exact answer is worth this many times the work.
_FOR_AN_ENDGAME = 3
SHARE_PER_MOVE = 0.4
CANDIDATES = 400
GREEDY_CHOICES = {Rules.STANDARD: 8, Rules.LENIENT: 8, Rules.HARD: 24}
CELLS_AT_ONCE = 300_000
WORD_BITS = 20
# Among more answers than these few, one that is this light beside the heaviest is left out.
FEW_ANSWERS, LIGHTEST = 40, 1 / 20
SMALL_POOL = 1000
# The tables grow with the answers, and with the pairs of a word and an answer.
MOST_ANSWERS, MOST_PAIRS, PAIRS = 5000, 64_000_000, 750_000
EVERYDAY_COMPARED = 6


def shortlist(arena: Arena, branches: Branches, count: int) -> tuple[Integers, Integers]:
    """Up to `count` legal words for each branch, as (branches, words)."""
    chosen = branches.flags(arena.words)
    crowded = np.flatnonzero(branches.legal_counts > count)
    if len(crowded):
        promise = np.where(chosen[crowded], arena.promise(branches.select(crowded)), -np.inf)
        chosen[crowded] = False
        chosen[crowded[:, None], _most_promising(promise, count)] = True
    return np.divmod(np.flatnonzero(chosen), arena.words)


def _most_promising(promise: Floats, count: int) -> Integers:
    """The best words of each row. Ties go by the alphabet, not by how the processor partitions."""
    lowest_is_best = (promise * -4096).clip(max=2**30).astype(np.int64)
    keys = lowest_is_best << WORD_BITS | np.arange(promise.shape[1])
    best_keys = np.partition(keys, count, axis=1)[:, :count]
    return best_keys & (1 << WORD_BITS) - 1


def greedy_words(arena: Arena, branches: Branches) -> Integers:
    """For each branch, the word with the best outlook one move ahead."""
    words, step = [], max(1, CELLS_AT_ONCE // arena.words)
    for start in range(0, len(branches), step):
        some = branches.select(np.arange(start, min(start + step, len(branches))))
        at, guesses = shortlist(arena, some, GREEDY_CHOICES[arena.rules])
        after = arena.play(some, at, guesses)
        values = np.bincount(after.origin, outlook(arena, after), len(at)).round(6)
        best_first = np.lexsort((-values, at))
        best_of_each_branch = best_first[run_starts(at)]
        words.append(guesses[best_of_each_branch])
    return np.concatenate(words)


def work_per_answer(arena: Arena) -> int:
    return 100 + 9 * arena.width if arena.rules is Rules.HARD else 70 + 16 * arena.width


def work_of_a_move(arena: Arena, branches: Branches) -> Floats:
    legal, sizes = branches.legal_counts, branches.sizes
    playing = sizes * work_per_answer(arena) + np.sqrt(sizes) * (90 + 8 * arena.width)
    choosing = (
        len(arena.allowed) * (4 + 1.5 * arena.width)
        + sizes * arena.clues.shape[1] * 4
        + arena.words * 12
    )
    most = GREEDY_CHOICES[arena.rules]
    choices = np.minimum(legal, most) + 1
    work: Floats = choices * playing + (legal > most) * choosing + 0.7 * arena.words
    return work


def most_promising_words(arena: Arena, work: float) -> Integers:
    work_per_word = work_per_answer(arena) * arena.answers + 300 * arena.width
    return shortlist(arena, arena.root(), int(np.clip(work / 5 / work_per_word, 16, CANDIDATES)))[1]


def race(
    arena: Arena, words: Integers, work: float, fewest: int = 2
) -> list[tuple[int, float | None]]:
    """The words, best first, with the expected guesses of those that stayed in to the end."""
    branches = arena.play(arena.root(), np.zeros(len(words), int), words)
    # By runner, the guesses that are certain so far, summed over the answers.
    mass = float(arena.weights.sum())
    totals = np.full(len(words), mass)
    running = np.arange(len(words))
    dropped: list[int] = []

    def by_runner(amounts: Floats | Integers) -> Floats:
        return np.bincount(branches.origin, amounts, len(words)).astype(float)

    while True:
        ahead = outlook(arena, branches)
        expected = (totals + by_runner(ahead)).round(6)
        running = running[np.argsort(-expected[running], kind="stable")]
        is_open = branches.legal_counts > 2
        totals += by_runner(ahead * ~is_open)

        work_by_runner = by_runner(work_of_a_move(arena, branches) * is_open)
        needed = np.cumsum(work_by_runner[running])
        affordable = int(np.searchsorted(needed, work * SHARE_PER_MOVE))
        kept = max(min(fewest, len(running)), affordable)
        if not 0 < needed[kept - 1] <= work:
            break
        work -= needed[kept - 1]
        running, dropped = running[:kept], [*running[kept:], *dropped]

        branches = branches.select(np.flatnonzero(is_open & np.isin(branches.origin, running)))
        totals += by_runner(arena.total(branches))
        after = arena.play(branches, np.arange(len(branches)), greedy_words(arena, branches))
        branches = replace(after, origin=branches.origin[after.origin])
    # Taking the leader's from each keeps the figures in the order of the race.
    expected -= by_runner(overstatement(arena, branches, ahead))[running[0]]
    return [
        *((int(words[runner]), float(expected[runner]) / mass) for runner in running),
        *((int(words[runner]), None) for runner in dropped),
    ]


class SurvivalStrategy(Strategy):
    version = 3

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        super().__init__(lexicon)
        self.rules = rules
        self.name = f"antiwordle-{rules}"
        # Comparing words by whole games is slow, unless the games are short or few.
        is_small = self.likely(lexicon.pool).sum() <= SMALL_POOL
        widths: tuple[int, ...]
        if rules is Rules.HARD:
            widths = (6, 12, 8, 4) if is_small else (1, 8, 6, 4)
            self.plan = BookPlan(widths, effort=30, fewest_answers=20)
        else:
            widths = (3, 2, 1, 1, 1) if is_small else (1, 1, 1, 1)
            self.plan = BookPlan(widths, effort=60, fewest_answers=20 if is_small else 60)

    def legal(self, rows: Rows) -> Flags:
        return self.lexicon.obeying(self.rules.objection, rows)

    def likely(self, possible: Flags) -> Flags:
        likely, weights = super().likely(possible), self.lexicon.weights
        if likely.sum() > FEW_ANSWERS:
            likely = likely & (weights >= weights[likely].max() * LIGHTEST)
        return likely

    def search(
        self, rows: Rows, effort: float = 1, rejected: Sequence[str] = (), everyday: bool = False
    ) -> list[Pick]:
        legal = self.legal(rows) & ~self.lexicon.flags(rejected)
        playable = preferring(self.lexicon.everyday, legal) if everyday else legal
        is_off_book = bool(rows and self.book)
        return self._search_among(playable, self.possible(rows, rejected), effort, is_off_book)

    def _search_among(
        self, playable: Flags, possible: Flags, effort: float, is_off_book: bool
    ) -> list[Pick]:
        playable, likely = self.lexicon.worth_playing(playable), self.likely(possible)
        legal = np.flatnonzero(playable | likely)
        if len(legal) == 1:
            return [Pick(self.lexicon.words[legal[0]], 1)]
        ranked = self._rank(legal, likely, effort, is_off_book)
        # An answer that isn't worth playing waits until it is all that is left.
        ranked = sorted(ranked, key=lambda entry: not playable[legal[entry[0]]])
        return [Pick(self.lexicon.words[legal[word]], guesses) for word, guesses in ranked]

    def _rank(
        self, legal: Integers, possible: Flags, effort: float, is_off_book: bool
    ) -> Sequence[tuple[int, float | None]]:
        work = WORK * effort
        if self.rules is Rules.HARD and len(legal) <= endgame.MOST_WORDS:
            with suppress(OutOfWorkError):
                return endgame.solve(self.lexicon, legal, possible, work * _FOR_AN_ENDGAME)
        # The book has the large positions of good play, so any other can do with a sample.
        arena = self._arena(legal, possible, PAIRS * effort if is_off_book else MOST_PAIRS)
        work *= arena.answers / min(possible.sum(), MOST_ANSWERS) if is_off_book else 1
        return race(arena, most_promising_words(arena, work), work)

    def _arena(self, legal: Integers, possible: Flags, pairs: float) -> Arena:
        most = min(MOST_ANSWERS, max(FEW_ANSWERS, int(min(pairs, MOST_PAIRS) // len(legal))))
        return Arena(self.lexicon, self.rules, legal, sample(np.flatnonzero(possible), most))

    def compare(self, rows: Rows, words: Sequence[str], rejected: Sequence[str] = ()) -> list[Pick]:
        """These words and a few everyday ones, best first, all played equally far."""
        lexicon, given = self.lexicon, self.lexicon.flags(words)
        playable = lexicon.worth_playing(self.legal(rows) & ~lexicon.flags(rejected))
        likely = self.likely(self.possible(rows, rejected))
        legal = np.flatnonzero(playable | likely | given)
        arena = self._arena(legal, likely, PAIRS)
        everyday = np.flatnonzero((playable & lexicon.everyday)[legal])
        promise = arena.promise(arena.root())[0][everyday]
        best = everyday[np.argsort(-promise.round(3), kind="stable")[:EVERYDAY_COMPARED]]
        runners = np.union1d(np.flatnonzero(given[legal]), best)
        ranked = race(arena, runners, WORK, fewest=len(runners))
        return [Pick(lexicon.words[legal[word]], guesses) for word, guesses in ranked]

    def merit(self, scores: Sequence[int]) -> float:
        return sum(scores)
