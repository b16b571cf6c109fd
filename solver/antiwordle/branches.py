"""Many Antiwordle positions at once, as arrays, and what a guess does to each.

Legal words are bitsets over the words that were legal when the search began.
"""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from math import ceil

import numpy as np

from solver.antiwordle.rules import Rules
from solver.lexicon import Flags, Floats, Integers, Lexicon, add_shares, allowed_places

PATTERN_BITS, ANSWER_BITS = 8, 20
ANSWER_MASK = (1 << ANSWER_BITS) - 1
BITSET_WORDS_AT_ONCE = 32_768  # Small enough to stay in the processor's cache.


def pack(flags: Flags) -> Integers:
    """Rows of flags as rows of 64-bit words."""
    as_bytes = np.packbits(flags, axis=1, bitorder="little")
    width = ceil(flags.shape[1] / 64)
    packed = np.zeros((len(flags), 8 * width), np.uint8)
    packed[:, : as_bytes.shape[1]] = as_bytes
    return packed.view("<u8")


def count_bits(bitsets: Integers) -> Integers:
    counts: Integers = np.einsum("...w->...", np.bitwise_count(bitsets).astype(np.int32))
    return counts


def ranges(starts: Integers, sizes: Integers) -> Integers:
    """`arange(start, start + size)` for each pair, end to end."""
    starts_in_result = np.cumsum(sizes) - sizes
    return np.repeat(starts - starts_in_result, sizes) + np.arange(sizes.sum())


def ranks(flags: Flags) -> Integers:
    """For each true flag, how many true ones come before it."""
    return np.cumsum(flags) - 1


def run_starts(values: Integers) -> Integers:
    """Where each run of equal values begins. None may be negative."""
    return np.flatnonzero(np.diff(values, prepend=-1))


@dataclass(frozen=True)
class Branches:
    origin: Integers  # what each branch grew from
    legal: Integers  # [branch] gives a bitset
    sizes: Integers  # how many answers each has
    answers: Integers  # all of their answers, branch after branch

    def __len__(self) -> int:
        return len(self.origin)

    @cached_property
    def starts(self) -> Integers:
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def owners(self) -> Integers:
        """For each of `answers`, its branch."""
        return np.repeat(np.arange(len(self)), self.sizes)

    @cached_property
    def legal_counts(self) -> Integers:
        return count_bits(self.legal)

    def answers_of(self, chosen: Integers) -> Integers:
        return self.answers[ranges(self.starts[chosen], self.sizes[chosen])]

    def select(self, chosen: Integers) -> "Branches":
        legal = self.legal.take(chosen, axis=0)
        return Branches(self.origin[chosen], legal, self.sizes[chosen], self.answers_of(chosen))

    def flags(self, words: int) -> Flags:
        bits = np.unpackbits(self.legal.view(np.uint8), axis=1, count=words, bitorder="little")
        return bits.view(bool)


def _number_clues(shares: Integers) -> tuple[Integers, Integers, Integers]:
    """The clues that occur: their numbers by [answer, probe], and each one's probe and share."""
    codes = np.arange(len(shares))[:, None] << PATTERN_BITS | shares
    occurs = np.zeros(len(shares) << PATTERN_BITS, bool)
    occurs[codes] = True
    numbers = ranks(occurs)[codes.T].astype(np.int32, order="C")
    clue_probes, clue_shares = np.divmod(np.flatnonzero(occurs), 1 << PATTERN_BITS)
    return numbers, clue_probes, clue_shares


def _allowed_words(
    lexicon: Lexicon, rules: Rules, words: Integers, probes: Integers, shares: Integers
) -> Integers:
    """For each probe with its share of marks, a bitset of the words that may follow it."""
    letters, places = lexicon.probe_letters[probes], lexicon.probe_places[probes]
    places_in_words = lexicon.places[:, words].astype(np.intp, order="C")
    rule = partial(allowed_places, rules.objection, lexicon.length)
    clues = zip(letters.tolist(), places.tolist(), shares.tolist(), strict=True)
    allowed = (rule(at, share).take(places_in_words[letter]) for letter, at, share in clues)
    batches = iter(lambda: list(islice(allowed, 256)), [])  # Flags take eight times the room.
    return np.concatenate([pack(np.array(batch)) for batch in batches])


class Arena:
    """The tables for one search. Its words and answers are numbered from 0, in the given order."""

    def __init__(self, lexicon: Lexicon, rules: Rules, legal: Integers, possible: Integers) -> None:
        self.rules = rules
        self.words, self.answers = len(legal), len(possible)
        self.letters, self.weights = lexicon.letters[legal], lexicon.weights_of(possible)
        self.as_word = np.searchsorted(legal, possible)  # [answer] gives its number as a word
        used, probes = np.unique(lexicon.probes[legal], return_inverse=True)
        self.probes = probes.reshape(self.words, -1)
        self.shares = lexicon.probe_patterns(possible, used)
        # A clue is a probe with the marks that it got, and allows a set of words.
        self.clues, clue_probes, clue_shares = _number_clues(self.shares)
        self.allowed = _allowed_words(lexicon, rules, legal, used[clue_probes], clue_shares)
        self.width = self.allowed.shape[1]

    def root(self) -> Branches:
        everything = pack(np.ones((1, self.words), bool))
        return Branches(
            np.array([0]), everything, np.array([self.answers]), np.arange(self.answers)
        )

    def total(self, branches: Branches, amounts: Floats | int = 1) -> Floats:
        """For each branch, the sum of its answers' amounts, each times the answer's weight."""
        sums: Floats = np.add.reduceat(self.weights[branches.answers] * amounts, branches.starts)
        return sums

    def play(self, branches: Branches, at: Integers, guesses: Integers) -> Branches:
        """Make each guess in its branch. A new branch's origin is its guess's index."""
        moves = np.repeat(np.arange(len(at)), branches.sizes[at])
        answers = branches.answers_of(at)
        patterns = self._patterns(guesses, moves, answers)
        # One sort groups the answers by move and pattern.
        outcomes = moves << PATTERN_BITS | patterns
        keys = np.sort(outcomes << ANSWER_BITS | answers)
        outcomes, answers = keys >> ANSWER_BITS, keys & ANSWER_MASK
        starts = run_starts(outcomes)
        origin = outcomes[starts] >> PATTERN_BITS
        legal = branches.legal.take(at[origin], axis=0)
        self._narrow(legal, guesses[origin], answers[starts])
        return Branches(origin, legal, np.diff(starts, append=len(keys)), answers)

    def _patterns(self, guesses: Integers, moves: Integers, answers: Integers) -> Integers:
        """The pattern of each move's guess on the answer beside it. A word is scored only once."""
        is_guessed = np.zeros(self.words, bool)
        is_guessed[guesses] = True
        table = add_shares(self.shares, self.probes[is_guessed])
        row_starts = ranks(is_guessed)[guesses] * self.answers
        patterns: Integers = table.take(row_starts[moves] + answers)
        return patterns

    def _narrow(self, legal: Integers, played: Integers, answers: Integers) -> None:
        """Leave in each bitset what is still legal after its word is played against its answer."""
        clue_rows = answers * self.clues.shape[1]
        for probes in self.probes.T:
            clues = self.clues.take(clue_rows + probes[played])
            legal &= self.allowed.take(clues, axis=0)
        played_bits = np.uint64(1) << (played & 63).astype(np.uint64)
        played_cells = np.arange(len(played)) * self.width + (played >> 6)
        legal.ravel()[played_cells] &= ~played_bits

    def promise(self, branches: Branches) -> Floats:
        """[branch, word] gives a rough figure for the log of the legal words that it leaves.

        It treats a word's letters as independent, so it costs a sum where `play` costs a bitset.
        """
        left = np.zeros((len(branches), len(self.allowed)), np.min_scalar_type(self.words))
        for own, allowed in zip(
            branches.legal.T, np.ascontiguousarray(self.allowed.T), strict=True
        ):
            left += np.bitwise_count(own[:, None] & allowed)
        logs = np.log(np.maximum(left, 1).astype(np.float32))
        # For each answer and probe, the cell of `logs` that holds its branch and its clue.
        owners, cells = branches.owners, self.clues.take(branches.answers, axis=0)
        cells += (owners * len(self.allowed)).astype(np.int32)[:, None]
        shares = (self.weights[branches.answers] / self.total(branches)[owners]).astype(np.float32)
        by_answer = logs.take(cells)
        by_answer *= shares[:, None]
        by_probe = np.add.reduceat(by_answer, branches.starts)
        promise: Floats = add_shares(np.ascontiguousarray(by_probe.T), self.probes).T.copy()
        # A word that may be the answer may end the game.
        promise[owners, self.as_word[branches.answers]] -= 2 * shares
        return promise

    @cached_property
    def _lookalikes(self) -> Integers:
        """[answer] gives the words that differ from it in at most two places."""
        # The words that differ in none, at most one, and at most two of the places so far.
        in_none = in_one = in_two = self.root().legal
        for letters in self.letters.T:
            with_each_letter = pack(letters == np.arange(26)[:, None])
            same = with_each_letter[letters[self.as_word]]
            in_two = in_one | (in_two & same)
            in_one = in_none | (in_one & same)
            in_none = in_none & same
        return in_two

    def legal_lookalikes(self, branches: Branches) -> Integers:
        """For each answer of each branch, how many of its lookalikes are still legal."""
        owners, counts = branches.owners, []
        step = max(1, BITSET_WORDS_AT_ONCE // self.width)
        for start in range(0, len(owners), step):
            legal = branches.legal.take(owners[start : start + step], axis=0)
            legal &= self._lookalikes.take(branches.answers[start : start + step], axis=0)
            counts.append(count_bits(legal))
        return np.concatenate(counts)
