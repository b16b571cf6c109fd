"""Many Antiwordle positions at once, as arrays, and what a guess does to each.

Legal words are bitsets over the words that were legal when the search began.
"""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from solver.antiwordle.rules import Rules
from solver.lexicon import Flags, Floats, Integers, Lexicon, add_shares, allowed_places

PATTERN_BITS, ANSWER_BITS = 8, 20
BITSET_WORDS_AT_ONCE = 32_768  # Small enough to stay in the processor's cache.


def pack(flags: Flags) -> Integers:
    """Rows of flags as rows of 64-bit words."""
    packed = np.zeros((len(flags), -(-flags.shape[1] // 64) * 8), np.uint8)
    packed[:, : -(-flags.shape[1] // 8)] = np.packbits(flags, axis=1, bitorder="little")
    return packed.view("<u8")


def count_bits(bitsets: Integers) -> Integers:
    counts: Integers = np.einsum("...w->...", np.bitwise_count(bitsets).astype(np.int32))
    return counts


def ranges(starts: Integers, sizes: Integers) -> Integers:
    """`arange(start, start + size)` for each pair, end to end."""
    ends = np.cumsum(sizes)
    return np.repeat(starts - ends + sizes, sizes) + np.arange(sizes.sum())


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


class Arena:
    """The tables for one search. Its words and answers are numbered from 0, in the given order."""

    def __init__(self, lexicon: Lexicon, rules: Rules, legal: Integers, possible: Integers) -> None:
        self.words, self.answers = len(legal), len(possible)
        used, probes = np.unique(lexicon.probes[legal], return_inverse=True)
        self.probes = probes.reshape(self.words, -1)
        self.shares = lexicon.probe_patterns(possible)[used]
        # A clue is a probe with the marks that it got, and allows a set of words.
        codes = np.arange(len(used))[:, None] << PATTERN_BITS | self.shares
        occurs = np.zeros(len(used) << PATTERN_BITS, bool)
        occurs[codes] = True
        self.clues = (np.cumsum(occurs) - 1)[codes.T].astype(np.int32, order="C")  # [answer, probe]
        probe, share = np.divmod(np.flatnonzero(occurs), 1 << PATTERN_BITS)
        letters, places = lexicon.probe_letters[used[probe]], lexicon.probe_places[used[probe]]
        in_words = lexicon.places[:, legal].astype(np.intp, order="C")
        clues = zip(letters.tolist(), places.tolist(), share.tolist(), strict=True)
        rule = partial(allowed_places, rules.objection, lexicon.length)
        self.allowed = pack(
            np.array([rule(at, got).take(in_words[letter]) for letter, at, got in clues])
        )
        self.as_word = np.searchsorted(legal, possible)
        self.width = self.allowed.shape[1]
        self.rules = rules
        self.letters = lexicon.letters[legal]

    def root(self) -> Branches:
        everything = pack(np.ones((1, self.words), bool))
        return Branches(
            np.array([0]), everything, np.array([self.answers]), np.arange(self.answers)
        )

    def play(self, branches: Branches, at: Integers, guesses: Integers) -> Branches:
        """Make each guess in its branch. A new branch's origin is its guess's index."""
        move = np.repeat(np.arange(len(at)), branches.sizes[at])
        answers = branches.answers_of(at)
        is_used = np.zeros(self.words, bool)
        is_used[guesses] = True
        table = add_shares(self.shares, self.probes[is_used])
        row = (np.cumsum(is_used) - 1)[guesses] * self.answers
        patterns = table.take(row[move] + answers)
        # One sort groups the answers by move and pattern.
        keys = np.sort((move << PATTERN_BITS | patterns) << ANSWER_BITS | answers)
        answers, outcomes = keys & (1 << ANSWER_BITS) - 1, keys >> ANSWER_BITS
        starts = np.flatnonzero(np.diff(outcomes, prepend=-1))
        origin = outcomes[starts] >> PATTERN_BITS
        played = guesses[origin]
        legal = branches.legal.take(at[origin], axis=0)
        offsets = answers[starts] * self.clues.shape[1]
        for probes in self.probes.T:
            legal &= self.allowed.take(self.clues.take(offsets + probes[played]), axis=0)
        own_bit = np.uint64(1) << (played & 63).astype(np.uint64)
        legal.ravel()[np.arange(len(played)) * self.width + (played >> 6)] &= ~own_bit
        return Branches(origin, legal, np.diff(starts, append=len(keys)), answers)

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
        owner = np.repeat(np.arange(len(branches)), branches.sizes)
        clues = self.clues.take(branches.answers, axis=0)
        clues += (owner * len(self.allowed)).astype(np.int32)[:, None]
        by_probe = np.add.reduceat(logs.take(clues), branches.starts)
        by_probe /= branches.sizes[:, None]
        promise: Floats = add_shares(np.ascontiguousarray(by_probe.T), self.probes).T.copy()
        promise[owner, self.as_word[branches.answers]] -= 2 / branches.sizes[owner]
        return promise

    @cached_property
    def _lookalikes(self) -> Integers:
        """[answer] gives the words that differ from it in at most two places."""
        # within[k] holds the words that differ in at most k of the places so far.
        within = [self.root().legal] * 3
        for letters in self.letters.T:
            same = pack(letters == np.arange(26)[:, None])[letters[self.as_word]]
            within = [within[0] & same, within[0] | within[1] & same, within[1] | within[2] & same]
        return within[2]

    def legal_lookalikes(self, branches: Branches) -> Integers:
        """For each answer of each branch, how many of its lookalikes are still legal."""
        owners, counts = np.repeat(np.arange(len(branches)), branches.sizes), []
        step = max(1, BITSET_WORDS_AT_ONCE // self.width)
        for start in range(0, len(owners), step):
            legal = branches.legal.take(owners[start : start + step], axis=0)
            legal &= self._lookalikes.take(branches.answers[start : start + step], axis=0)
            counts.append(count_bits(legal))
        return np.concatenate(counts)
