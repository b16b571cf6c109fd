"""A finished game to review: a round played here, or guesses that someone typed."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from game.pasted.games import words_in
from game.rules import HINT, TRIES, Board, RefusedError
from game.stats.choices import DEFAULT_LENGTH, LENGTHS, LENGTHS_IN_WORDS

POOLS = ("common", "game", "daily")


class _Played(Protocol):
    moves: Any
    hard: Any
    day: Any

    @property
    def answer(self) -> str: ...


@dataclass(frozen=True)
class Game:
    answer: str
    moves: tuple[str, ...]
    hard: bool = False
    pool: str = "common"

    @classmethod
    def of(cls, played: _Played) -> "Game":
        return cls(
            played.answer, tuple(played.moves), played.hard, "daily" if played.day else "game"
        )

    @cached_property
    def board(self) -> Board:
        return Board(self.answer, self.moves, self.hard)

    @property
    def code(self) -> str:
        """For a link that can be read without spoiling the word. It is no secret."""
        text = " ".join([self.pool, "hard" * self.hard, self.answer, *self.moves])
        return urlsafe_b64encode(text.encode()).decode().rstrip("=")

    @classmethod
    def from_code(cls, code: str) -> "Game":
        try:
            pool, hard, answer, *moves = urlsafe_b64decode(code + "===").decode().split(" ")
        except ValueError:
            pool = ""
        if pool not in POOLS:
            raise RefusedError("That link is cut short. Ask for it again, or type the guesses.")
        return checked(cls(answer, tuple(moves), bool(hard), pool))


def read_game(guesses: str, answer: str, *, hard: bool) -> Game:
    moves, named = words_in(guesses), words_in(answer)
    if not moves:
        raise RefusedError("Type the words that you guessed. Coloured squares alone aren’t enough.")
    if len(named) > 1:
        raise RefusedError("The answer is one word.")
    return checked(Game((named or moves)[-1], tuple(moves), hard))


def checked(game: Game) -> Game:
    """Like a board, but it takes any word: other games have words that we lack."""
    if len(game.moves) > TRIES:
        raise RefusedError(f"That is {len(game.moves)} guesses, and a game has at most {TRIES}.")
    length = _usual_length([*game.moves, game.answer])
    for number, move in enumerate(game.moves, 1):
        if move != HINT:
            _check_word(f"Guess {number}", move, length)
    _check_word("The answer", game.answer, length)
    if game.answer in game.moves[:-1]:
        said = f"Guess {game.moves.index(game.answer) + 1}, {game.answer.upper()},"
        raise RefusedError(f"{said} is the answer, but more follow it.")
    for number, move in enumerate(game.moves, 1):
        board = Board(game.answer, game.moves[: number - 1], game.hard)
        try:
            board.hint() if move == HINT else board.check(move)
        except RefusedError as refusal:
            raise RefusedError(f"Guess {number}, {move.upper()}: {refusal}") from refusal
    return game


def _usual_length(words: Sequence[str]) -> int:
    lengths = [len(word) for word in words if len(word) in LENGTHS]
    return max([DEFAULT_LENGTH, *lengths], key=lengths.count)


def _check_word(name: str, word: str, length: int) -> None:
    said = f"{name}, {word[:12].upper()},"
    if not re.fullmatch("[a-z]+", word):
        raise RefusedError(f"{said} may have only the letters A to Z.")
    if len(word) not in LENGTHS:
        raise RefusedError(f"{said} has {len(word)} letters, and a word has {LENGTHS_IN_WORDS}.")
    if len(word) != length:
        raise RefusedError(f"{said} has {len(word)} letters, and the others have {length}.")
