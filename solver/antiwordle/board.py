from dataclasses import dataclass

from game.errors import NoSuchWordError, RefusedError
from game.rules.board import BaseBoard
from game.rules.scoring import Guess
from game.sentences import Sentence
from game.words.series import Series, SeriesName, load_series
from solver.antiwordle.rules import LENGTH, Rules


def series(length: int = LENGTH, language: str = "en") -> Series:
    """The same words as Word Guess's, shuffled so that no number or day gives both."""
    if (length, language) != (LENGTH, "en"):
        raise NoSuchWordError(
            Sentence("no_such_length", "Antiwordle’s words have {length} letters.", length=LENGTH)
        )
    return load_series(SeriesName(LENGTH), "antiwordle-answers", "antiwordle-daily")


@dataclass(frozen=True)
class AntiBoard(BaseBoard):
    """Tries are unlimited, and the round ends only when the word is hit."""

    rules: Rules = Rules.STANDARD

    @property
    def guesses(self) -> list[Guess]:
        return [row for row in self.rows if isinstance(row, Guess)]

    def check(self, word: str) -> None:
        if objection := self.rules.objection(self.guesses, word):
            raise RefusedError(Sentence("not_allowed", "Not allowed: {reason}", reason=objection))
