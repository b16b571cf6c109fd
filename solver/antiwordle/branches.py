"""Many Antiwordle positions at once, as arrays, and what a guess does to each.

Legal words are bitsets over the words that were legal when the search began.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from math import ceil

import numpy as np

from solver.antiwordle.rules import Rules
from solver.engine.lexicon import Flags, Floats, Integers, Lexicon, add_shares, allowed_places

PATTERN_BITS, ANSWER_BITS = 8, 20
ANSWER_MASK = (1 << ANSWER_BITS) - 1
# A banned letter could have been spent on a guess of its own, whatever words it takes with it.
BAN_COST = 1.1
ALPHABET, EVERY_BIT = np.arange(26)[:, None], ~np.uint64(0)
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
    rule = partial(allowed_places, rules.objection, lexicon.length)
    permits = np.array(list(map(rule, places.tolist(), shares.tolist())), np.uint64)
    # Most clues about a letter allow the same places as some other does.
    kinds = letters << 32 | (permits @ (1 << np.arange(32, dtype=np.uint64))).astype(int)
    _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    letters, permits = letters[examples], permits[examples]
    allowed = np.empty((len(examples), ceil(len(words) / 64)), np.uint64)
    for letter, in_words in enumerate(lexicon.places.take(words, axis=1)):
        held = np.flatnonzero(np.bincount(in_words)).astype(np.uint8)
        clues = np.flatnonzero(letters == letter)
        # A word has the letter in just one set of places, so adding their bitsets unites them.
        allowed[clues] = permits[clues][:, held] @ pack(in_words == held[:, None])
    return allowed.take(kind_of, axis=0)


class Arena:
    """The tables for one search. Its words and answers are numbered from 0, in the given order."""

    def __init__(self, lexicon: Lexicon, rules: Rules, legal: Integers, possible: Integers) -> None:
        self.rules = rules
        self.words, self.answers = len(legal), len(possible)
        self.letters, self.weights = lexicon.letters[legal], lexicon.weights_of(possible)
        self.letter_sets = np.bitwise_or.reduce(1 << self.letters, axis=1)
        self.as_word = np.searchsorted(legal, possible)  # [answer] gives its number as a word
        used, self.probes = lexicon.probes_of(legal)
        self.shares = lexicon.probe_patterns(possible, used)
        # A clue is a probe with the marks that it got, and allows a set of words.
        self.clues, clue_probes, clue_shares = _number_clues(self.shares)
        self.allowed = _allowed_words(lexicon, rules, legal, used[clue_probes], clue_shares)
        bans = (clue_shares == 0) & (lexicon.probe_places[used[clue_probes]] > 0)
        self.ban_costs = bans * np.float32(0 if rules is Rules.HARD else BAN_COST)
        self.width: int = self.allowed.shape[1]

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
        logs -= self.ban_costs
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

    def _within(self, most: int, agreeing: Iterable[Integers]) -> list[Integers]:
        """By answer, the words that are missing from none of these sets, at most one, and so on."""
        within = [self.root().legal] * (most + 1)
        for words in agreeing:
            within = [
                within[0] & words,
                *(fewer | (same & words) for fewer, same in pairwise(within)),
            ]
        return within

    def _same_in_place(self) -> list[Integers]:
        """[place][answer] gives the words that have the answer's letter there."""
        return [pack(letters == ALPHABET)[letters[self.as_word]] for letters in self.letters.T]

    @cached_property
    def _lookalikes(self) -> Integers:
        """[answer] gives the words that differ from it in at most two places."""
        return self._within(2, self._same_in_place())[2]

    @cached_property
    def _runs(self) -> list[tuple[Integers, Integers, Integers]]:
        """By place: the words in an order, and the start and size of each answer's run in it."""
        spellings = self.letters @ 26 ** np.arange(self.letters.shape[1])
        runs: list[tuple[Integers, Integers, Integers]] = []
        for place, letters in enumerate(self.letters.T):
            others = spellings - letters * 26**place
            order = np.argsort(others)
            starts, ends = np.searchsorted(others[order], others[self.as_word] + [[0], [1]])
            runs.append((order, starts, ends - starts))
        return runs

    @cached_property
    def _thrifty(self) -> list[Integers]:
        """By answer, the words with no letter that it lacks, and those with at most one."""
        lacking = pack((self.letter_sets >> ALPHABET & 1) == 0)
        holds = (self.letter_sets[self.as_word] >> ALPHABET & 1).astype(bool)
        agreeing = (
            np.where(held[:, None], EVERY_BIT, words)
            for held, words in zip(holds, lacking, strict=True)
        )
        return self._within(1, agreeing)

    @cached_property
    def _letters_by_byte(self) -> Integers:
        """[256 × a byte's place in a bitset + its value] gives the letters of those words."""
        sets = np.zeros(64 * self.width, np.int32)
        sets[: self.words] = self.letter_sets
        table = np.zeros((8 * self.width, 1), np.int32)
        for of_next_bit in sets.reshape(-1, 8).T:
            table = np.hstack([table, table | of_next_bit[:, None]])
        return table.ravel()

    def _letters_in(self, bitsets: Integers) -> Integers:
        """For each bitset, its words' letters. Most of its 64-bit cells are empty, and skipped."""
        is_read = bitsets != 0
        is_read[:, 0] = True  # An empty bitset needs a cell to stand for it.
        cells = np.flatnonzero(is_read)
        rows = cells // self.width
        table_starts = (cells - rows * self.width) * (8 * 256)
        letters = np.zeros(len(cells), np.int32)
        for place, values in enumerate(bitsets.take(cells).view(np.uint8).reshape(-1, 8).T):
            letters |= self._letters_by_byte[256 * place :].take(table_starts + values)
        starts = np.searchsorted(rows, np.arange(len(bitsets)))
        return np.bitwise_or.reduceat(letters, starts)

    def _for_each_answer(
        self,
        branches: Branches,
        near: Integers,
        measure: Callable[[Integers], Integers] = count_bits,
    ) -> Integers:
        """For each answer of each branch, a measure of its near words that are still legal."""
        owners, measures = branches.owners, []
        step = max(1, BITSET_WORDS_AT_ONCE // self.width)
        for start in range(0, len(owners), step):
            legal = branches.legal.take(owners[start : start + step], axis=0)
            legal &= near.take(branches.answers[start : start + step], axis=0)
            measures.append(measure(legal))
        return np.concatenate(measures)

    def legal_lookalikes(self, branches: Branches) -> Integers:
        """For each answer of each branch, how many of its lookalikes are still legal."""
        return self._for_each_answer(branches, self._lookalikes)

    def longest_runs(self, branches: Branches) -> Integers:
        """Likewise, the most that differ from it in one and the same place: BILLS, FILLS, HILLS."""
        longest, cells = np.zeros(len(branches.answers), np.intp), branches.legal.view(np.uint8)
        row_starts = branches.owners * cells.shape[1]
        # A run has few words, so they are looked up one by one.
        for order, starts, all_sizes in self._runs:
            sizes = all_sizes.take(branches.answers)
            words = order.take(ranges(starts.take(branches.answers), sizes))
            is_legal = cells.take(np.repeat(row_starts, sizes) + (words >> 3)) >> (words & 7) & 1
            longest = np.maximum(longest, np.add.reduceat(is_legal, np.cumsum(sizes) - sizes))
        return longest

    def free_words(self, branches: Branches) -> Integers:
        """Likewise, how many have only its letters, and so would ban none."""
        return self._for_each_answer(branches, self._thrifty[0])

    def spare_letters(self, branches: Branches) -> Integers:
        """Likewise, how many of the letters that it lacks can each be spent on a guess alone."""
        letters = self._for_each_answer(branches, self._thrifty[1], self._letters_in)
        spare: Integers = np.bitwise_count(
            letters & ~self.letter_sets[self.as_word][branches.answers]
        )
        return spare
