"""A solver's word lists as arrays, and scoring for many words at once.

The marks on one letter of a guess depend only on where the guess has that letter and where the
answer has it. So a word is kept as sets of places, one for each letter, and a small table made
by the game's own `score` turns two such sets into marks.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, partial
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.scoring import Guess, Mark, Marks, Row, score
from game.words.alphabets import PLAIN, Alphabet

Flags = NDArray[np.bool_]
Integers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
# A row's marks as one number, in base 3 with the first place lowest.
Pattern = int
# Why a word may not follow some rows, or None. It must judge each letter on its own.
Rule = Callable[[Sequence[Guess], str], object]
EVERY = slice(None)


def marks_of(pattern: Pattern, length: int) -> Marks:
    return tuple(Mark(pattern // 3**place % 3) for place in range(length))


def places_of(letter: str, word: str) -> int:
    return sum(1 << place for place, held in enumerate(word) if held == letter)


@cache
def stand_in(places: int, length: int, filler: str) -> str:
    """A made-up word with an A in these places, to ask the real rules about one letter."""
    return "".join("a" if places >> place & 1 else filler for place in range(length))


def pattern_of(marks: Marks, places: int = -1) -> Pattern:
    """A row's pattern, or the share of it that lies in these places."""
    return sum(mark * 3**place for place, mark in enumerate(marks) if places >> place & 1)


@cache
def letter_patterns(length: int) -> Integers:
    """[places in the guess, places in the answer] gives that letter's share of the pattern."""
    guesses = [stand_in(places, length, "x") for places in range(1 << length)]
    answers = [stand_in(places, length, "y") for places in range(1 << length)]
    table = [[pattern_of(score(guess, answer)) for answer in answers] for guess in guesses]
    return np.array(table, dtype=np.min_scalar_type(3**length))


@cache
def allowed_places(rule: Rule, length: int, places: int, share: Pattern) -> Flags:
    """After a letter in `places` got these marks, the sets of places that a rule lets it have."""
    row = Guess(stand_in(places, length, "x"), marks_of(share, length))
    return np.array([not rule([row], stand_in(held, length, "y")) for held in range(1 << length)])


class Lexicon:
    """The words of one length, in alphabetical order. Elsewhere a word is its index here."""

    def __init__(
        self,
        length: int,
        dictionary: Iterable[str],
        answers: Iterable[str],
        offensive: Iterable[str],
        accepted: Iterable[str] | None = None,
        alphabet: Alphabet = PLAIN,
    ) -> None:
        """`accepted` are the words that other games take too, if not all of them are."""
        self.length, self.alphabet = length, alphabet
        self.letter_index = {letter: index for index, letter in enumerate(alphabet.letters)}
        self.words = sorted({word for word in dictionary if len(word) == length})
        self.index = {word: index for index, word in enumerate(self.words)}
        self.everyday = self.flags(answers)
        self.offensive = self.flags(offensive) & ~self.everyday
        self.accepted = self.flags(self.words if accepted is None else accepted)
        # How likely each word is to be the answer. Those with a weight are the pool.
        self.weights: Integers = self.everyday.astype(np.intp)
        self.exact = 3**length - 1

        spelling = "".join(self.words)
        if strays := set(spelling) - self.letter_index.keys():
            raise ValueError(
                f"The alphabet of {alphabet.name.english} has no {min(strays).upper()}."
            )
        table = {ord(letter): index for letter, index in self.letter_index.items()}
        indexes = spelling.translate(table).encode("ascii")
        self.letters = np.frombuffer(indexes, np.uint8).reshape(-1, length).astype(np.intp)
        every = np.arange(len(self.words))
        # [letter, word] gives the places where the word has that letter, as bits.
        self.places = np.zeros((len(alphabet.letters), len(self.words)), np.uint8)
        for place in range(length):
            self.places[self.letters[:, place], every] |= 1 << place

        # A probe is a letter with its places in a guess. A word has one for each distinct
        # letter, and the empty probe, which learns nothing, for each repeat.
        own = self.places[self.letters, every[:, None]].astype(np.intp)
        first_place = own & -own
        is_first = first_place == 1 << np.arange(length)
        codes_in_words = ((self.letters << length) | own) * is_first
        codes, probes = np.unique(codes_in_words, return_inverse=True)
        self.probes = probes.reshape(-1, length)
        self.probe_letters, self.probe_places = np.divmod(codes, 1 << length)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def checksum(self) -> str:
        lists = " ".join(self.words).encode() + self.everyday.tobytes() + self.offensive.tobytes()
        if not self.accepted.all() or (self.weights != self.everyday).any():
            lists += self.accepted.tobytes() + self.weights.astype("<u2").tobytes()
        return hashlib.sha256(lists).hexdigest()[:12]

    def weighted(self, weights: Mapping[str, int]) -> "Lexicon":
        """The same words, with another pool."""
        return self.with_weights(np.array([weights.get(word, 0) for word in self.words]))

    def admitting(self, words: Flags) -> "Lexicon":
        """With these words in the pool too, as everyday ones of middling weight."""
        usual = int(np.median(self.weights[self.pool]))
        other = self.with_weights(np.where(words & ~self.pool, usual, self.weights))
        other.everyday = self.everyday | words
        return other

    def with_weights(self, weights: Integers) -> "Lexicon":
        other = copy(self)
        other.weights = weights
        vars(other).pop("checksum", None)
        return other

    def including(self, extra: Iterable[str]) -> "Lexicon":
        """With these words too, as rare ones."""
        everyday, offensive, accepted = (
            self.spell(np.flatnonzero(flags))
            for flags in (self.everyday, self.offensive, self.accepted)
        )
        words = [*self.words, *extra]
        wider = Lexicon(self.length, words, everyday, offensive, accepted, self.alphabet)
        return wider.weighted(dict(zip(self.words, self.weights.tolist(), strict=True)))

    @property
    def pool(self) -> Flags:
        return self.weights > 0

    def flags(self, words: Iterable[str]) -> Flags:
        flags = np.zeros(len(self.words), bool)
        flags[[self.index[word] for word in words if word in self.index]] = True
        return flags

    def spell(self, words: Iterable[int]) -> list[str]:
        return [self.words[word] for word in words]

    def probes_of(self, words: Integers) -> tuple[Integers, Integers]:
        """The probes that these words have, and each word's as indexes into those."""
        probes = self.probes.take(words, axis=0)
        is_used = np.zeros(len(self.probe_letters), bool)
        is_used[probes] = True
        return np.flatnonzero(is_used), (np.cumsum(is_used) - 1).take(probes)

    def probe_patterns(self, answers: Integers, probes: Integers | slice = EVERY) -> Integers:
        """[probe, answer] gives that probe's share of the pattern."""
        in_answers = self.places.take(answers, axis=1).take(self.probe_letters[probes], axis=0)
        in_guesses = self.probe_places[probes, None].astype(np.uint16) << self.length
        shares: Integers = letter_patterns(self.length).take(in_guesses + in_answers)
        return shares

    def patterns(self, guesses: Integers, answers: Integers) -> Integers:
        """[guess, answer] gives the pattern: the vectorised twin of `score`."""
        used, probes = self.probes_of(guesses)
        return add_shares(self.probe_patterns(answers, used), probes)

    def fitting(self, rows: Sequence[Row]) -> Flags:
        """The words that would have given exactly these marks."""
        table = letter_patterns(self.length)
        return self._passing(rows, lambda places, share: table[places] == share)

    def obeying(self, rule: Rule, rows: Sequence[Row]) -> Flags:
        """The words that the rule allows after these rows, less those already played."""
        unplayed = ~self.flags(row.word for row in rows if isinstance(row, Guess))
        return unplayed & self._passing(rows, partial(allowed_places, rule, self.length))

    def _passing(self, rows: Sequence[Row], test: Callable[[int, Pattern], Flags]) -> Flags:
        passing = np.ones(len(self), bool)
        for row in rows:
            if not isinstance(row, Guess):
                passing &= self.letters[:, row.place] == self.letter_index[row.letter]
                continue
            for letter in set(row.word):
                places = places_of(letter, row.word)
                allowed = test(places, pattern_of(row.marks, places))
                passing &= allowed.take(self.places[self.letter_index[letter]])
        return passing

    def polite(self, words: Flags) -> Flags:
        """Without the offensive words, unless there are no others."""
        return preferring(~self.offensive, words)

    def worth_playing(self, legal: Flags) -> Flags:
        """The polite words that a game will accept, while there are any."""
        return preferring(self.accepted, self.polite(legal))

    def possible(self, fitting: Flags) -> Flags:
        """The pool's words that fit. Failing those, the everyday ones, and then the rare ones."""
        return preferring(self.pool, preferring(self.everyday, self.polite(fitting)))

    def weights_of(self, answers: Integers) -> Integers:
        """Outside the pool, all are alike."""
        return np.maximum(self.weights[answers], 1)


def preferring(wanted: Flags, words: Flags) -> Flags:
    """The wanted ones among the words, or all of them if none is wanted."""
    both = words & wanted
    return both if both.any() else words


def sample(words: Integers, most: int) -> Integers:
    """At most so many of them, evenly spread. A search of a huge list judges by these."""
    return words[:: ceil(len(words) / most)] if len(words) > most else words


def add_shares(probe_patterns: NDArray[Any], probes: Integers) -> NDArray[Any]:
    """For each word, the sum of its probes' rows."""
    patterns = probe_patterns.take(probes[:, 0], axis=0)
    for column in probes.T[1:]:
        patterns += probe_patterns.take(column, axis=0)
    return patterns
