from functools import lru_cache

from django.db import models

from game.players.models import Player
from game.rounds.models import AnyRound
from game.rules.board import HINT, TRIES, Board, Vocabulary
from game.words.languages import LANGUAGES


# A move asks for its board several times, and a board works its rows out only once.
@lru_cache(maxsize=64)
def _board(answer: str, moves: tuple[str, ...], hard: bool, language: str) -> Board:
    return Board(answer, moves, hard, vocabulary=Vocabulary(LANGUAGES[language].guessed_in))


class SixTries(AnyRound):
    """A round under Word Guess's rules, wherever its word is from."""

    title = "Word Guess"

    hard = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def board(self) -> Board:
        return _board(self.answer, tuple(self.moves), self.hard, self.word_language)

    @property
    def mode(self) -> str:
        return "hard" if self.hard else "normal"

    @property
    def hints(self) -> int:
        return int(self.moves.count(HINT))

    @property
    def score(self) -> str:
        return f"{self.tries if self.won else 'X'}/{TRIES}"

    def take_preferences(self, player: Player) -> None:
        self.hard = player.hard
