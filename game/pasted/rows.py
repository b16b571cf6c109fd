"""A row of a word and its colours, as someone enters it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.choices import LENGTHS
from game.errors import RefusedError
from game.rules.scoring import Mark
from game.sentences import Sentence


@dataclass(frozen=True)
class Entry:
    """A row as it was entered, right or wrong."""

    word: str
    colours: str

    @classmethod
    def parse(cls, text: str) -> "Entry":
        word, _, colours = text.partition(":")
        return cls(word.strip().lower(), "".join(colours.split()))

    @classmethod
    def typed(cls, text: str, seated: str) -> "Entry":
        """Also with a space or nothing for the colon, and colours as squares or b, y and `seated`.

        G is green in Wordle and may be grey in Antiwordle, so only the game's own letter is taken.
        """
        if ":" not in text:
            first, *rest = text.split(maxsplit=1) or [""]
            word = first.rstrip("012")
            text = f"{word}:{first[len(word) :]}{''.join(rest)}"
        entry = cls.parse(text)
        digits = str.maketrans(f"by{seated}⬛⬜🟨🟩🟥", "01200122", "\N{VARIATION SELECTOR-16}")
        return cls(entry.word, entry.colours.lower().translate(digits))

    def __str__(self) -> str:
        return f"{self.word}:{self.colours}"

    def marks(self, length: int) -> list[Mark]:
        """As much of the colours as can be shown."""
        digits = self.colours.ljust(length)[:length]
        return [Mark(int(digit)) if digit in "012" else Mark.SUNK for digit in digits]

    def all_marks(self, length: int) -> list[Mark]:
        """A longer word keeps its own colours, for when the solver's length is changed back."""
        return self.marks(max(length, min(len(self.word), max(LENGTHS))))

    def coloured(self, marks: Sequence[Mark]) -> "Entry":
        return Entry(self.word, "".join(str(mark.value) for mark in marks))


class BadRowsError(RefusedError):
    """The message names the rows and the cause. Rows count from 1."""

    def __init__(
        self, message: Sentence | str, rows: Sequence[int] = (), fix: Entry | None = None
    ) -> None:
        super().__init__(message)
        self.rows, self.fix = rows, fix
