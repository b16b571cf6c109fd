"""The rules of Word Guess: which moves are allowed, and when a round is over."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from game.choices import LENGTHS
from game.errors import RefusedError
from game.rules.scoring import Guess, Hint, Knowledge, Row, score
from game.sentences import Sentence
from game.words.alphabets import PLAIN, Alphabet
from game.words.languages import LANGUAGES

TRIES = 6
LONGEST_TYPED = 40
HINT = "?"  # A hint's place in a list of moves; no word looks like it.


class State(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"
    # Open on both sides of a merge, and the one with fewer tries.
    SHELVED = "shelved"


def clean_word(typed: str, length: int, alphabet: Alphabet = PLAIN) -> str:
    if len(typed := typed.strip()) > LONGEST_TYPED:
        raise RefusedError(
            Sentence("too_long", "Too long: the word has {length} letters.", length=length)
        )
    if not (word := alphabet.fold(typed)):
        raise RefusedError(Sentence("no_word", "Type a {length}-letter word first.", length=length))
    if not set(word) <= {*alphabet.letters, "_", " "}:
        raise RefusedError(alphabet.only_letters)
    if place := word.replace(" ", "_").find("_") + 1:
        raise RefusedError(
            Sentence(
                "blank_place", "Place {place} is blank. Fill it in to send this row.", place=place
            )
        )
    if len(word) < length:
        raise RefusedError(
            Sentence(
                "too_short",
                "Too short: the word has {length} letters, not {count}.",
                length=length,
                count=len(word),
            )
        )
    if len(word) > length:
        raise RefusedError(
            Sentence(
                "too_long",
                "Too long: the word has {length} letters, not {count}.",
                length=length,
                count=len(word),
            )
        )
    return word


@dataclass(frozen=True)
class Vocabulary:
    """What may be guessed."""

    alphabet: Alphabet = PLAIN
    any_letters: bool = False
    own_words: frozenset[str] = frozenset()

    def uses_dictionary(self, length: int) -> bool:
        return not self.any_letters and length in LENGTHS

    def accepts(self, word: str) -> bool:
        is_free = word in self.own_words or not self.uses_dictionary(len(word))
        return is_free or word in LANGUAGES[self.alphabet.language].dictionary


@dataclass(frozen=True)
class BaseBoard:
    """A hidden word and the moves made against it. Everything else is derived."""

    answer: str
    moves: tuple[str, ...] = ()
    vocabulary: Vocabulary = field(default=Vocabulary(), kw_only=True)

    @cached_property
    def rows(self) -> list[Row]:
        rows: list[Row] = []
        for move in self.moves:
            rows.append(self._next_hint(rows) if move == HINT else self._scored(move))
        return rows

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge.of(self.rows)

    @property
    def state(self) -> State:
        return State.WON if self.answer in self.moves else State.OPEN

    def guess(self, typed: str) -> Self:
        word = clean_word(typed, len(self.answer), self.vocabulary.alphabet)
        if word != self.answer and not self.vocabulary.accepts(word):
            raise RefusedError(
                Sentence("not_in_dictionary", "{word} isn’t in the dictionary.", word=word.upper())
            )
        if word in self.moves:
            raise RefusedError(
                Sentence("already_tried", "You’ve already tried {word}.", word=word.upper())
            )
        self.check(word)
        return self._after(word)

    def check(self, word: str) -> None:
        """Refuse a dictionary word that this game's own rules forbid."""
        raise NotImplementedError

    def replay(self, move: str) -> Self:
        """Make a stored move again, under the rules."""
        return self.guess(move)

    def _after(self, move: str) -> Self:
        if self.state is not State.OPEN:
            raise RefusedError(Sentence("round_over", "This round is over."))
        return replace(self, moves=(*self.moves, move))

    def _scored(self, word: str) -> Guess:
        return Guess(word, score(word, self.answer))

    def _next_hint(self, rows: list[Row]) -> Hint:
        pinned = Knowledge.of(rows).pinned
        place = next(place for place in range(len(self.answer)) if place not in pinned)
        return Hint(place, self.answer[place], len(self.answer))


@dataclass(frozen=True)
class Board(BaseBoard):
    hard: bool = False

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.moves)

    @property
    def state(self) -> State:
        state = super().state
        return State.LOST if state is State.OPEN and not self.tries_left else state

    def check(self, word: str) -> None:
        if self.hard and (demand := self.known.unmet_demand(word)):
            raise RefusedError(Sentence("hard_mode", "Hard mode: {reason}", reason=demand))

    def hint(self) -> Self:
        if self.tries_left == 1:
            raise RefusedError(Sentence("last_try", "No hint now: your last try is for a guess."))
        if len(self.known.pinned) == len(self.answer):
            raise RefusedError(
                Sentence("nothing_to_hint", "No hint needed: you have found every letter.")
            )
        return self._after(HINT)

    def replay(self, move: str) -> Self:
        return self.hint() if move == HINT else self.guess(move)
