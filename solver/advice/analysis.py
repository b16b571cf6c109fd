"""What both solvers do alike: turn rows into advice, or name their fault.

The pages, the JSON, the command and the library all ask here.
"""

from typing import Any, Protocol

from game.pasted.rows import BadRowsError, Entry
from game.rules.narration import MarkNames
from game.rules.scoring import Guess
from game.words import NoSuchWordError, offensive
from solver.advice.source import Source
from solver.engine.lexicon import Flags, Lexicon
from solver.engine.rows import is_over, read_rows

MAX_REJECTED = 100
POOLS = ("common", "everyday", "game")


class Question(Protocol):
    @property
    def options(self) -> dict[str, Any]: ...

    @property
    def fault(self) -> str:
        """What is wrong with the options, if anything."""

    @property
    def length(self) -> int: ...

    @property
    def entries(self) -> list[Entry]: ...

    @property
    def rejected(self) -> list[str]: ...


class Analysis:
    """Of one question. A subclass supplies a solver's own rules and advice."""

    name: str
    mark_names: MarkNames
    lengths: tuple[int, ...]

    def __init__(self, source: Source, asked: Question) -> None:
        self.source, self.asked = source, asked

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        raise NotImplementedError

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        raise NotImplementedError

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        raise NotImplementedError

    def pick(self, rows: tuple[Guess, ...]) -> str | None:
        """The one word that is recommended."""
        raise NotImplementedError

    @property
    def lexicon(self) -> Lexicon:
        return self.source.lexicon(self.asked.length, self.asked.options["pool"], self.name)

    def fitting(self, rows: tuple[Guess, ...]) -> Flags:
        return self.lexicon.fitting(rows) & ~self.lexicon.flags(self.asked.rejected)

    def read(self) -> tuple[Guess, ...]:
        if self.asked.fault:
            raise BadRowsError(self.asked.fault)
        if len(self.asked.rejected) > MAX_REJECTED:
            raise BadRowsError(f"At most {MAX_REJECTED} words can be marked as rejected.")
        try:
            rows = read_rows(self.asked.entries, self.lexicon, self.mark_names)
        except NoSuchWordError as error:
            raise BadRowsError(str(error)) from error
        if not is_over(rows) and not self.fitting(rows).any():
            raise BadRowsError("Every word that fits these colours is marked as rejected.")
        return rows

    def spell_out(self, words: Flags, most: int | None = None) -> list[str]:
        """Offensive words are counted, and never shown."""
        return self.lexicon.spell((words & ~self.lexicon.offensive).nonzero()[0][:most])

    def only_rare_words_fit(self, rows: tuple[Guess, ...]) -> bool:
        return not (self.fitting(rows) & self.lexicon.everyday).any()

    def remark(self, rows: tuple[Guess, ...]) -> str:
        """On the position as a whole."""
        fitting = self.fitting(rows)
        if not (fitting & ~self.lexicon.offensive).any():
            return "Only words that this site doesn’t spell out fit these colours."
        if self.only_rare_words_fit(rows):
            return "Only rare words fit these colours, so the whole dictionary is used."
        if not (fitting & self.lexicon.pool).any():
            return "No common answer fits these colours, so all everyday words are used."
        return ""

    def row_note(self, rows: tuple[Guess, ...], index: int) -> str:
        word = rows[index].word
        if word not in self.lexicon.index:
            return f"Our dictionary lacks {word.upper()}. Its colours are used all the same."
        if objection := self.objection(rows[:index], word):
            return f"This breaks the rules so far: {objection}. Its colours are used all the same."
        return ""

    def _notes(self, rows: tuple[Guess, ...]) -> list[str]:
        notes = [self.row_note(rows, index) for index in range(len(rows))]
        notes = [f"Row {number}: {note}" for number, note in enumerate(notes, 1) if note]
        if not is_over(rows) and (remark := self.remark(rows)):
            notes.append(remark)
        return notes

    def answer(self) -> dict[str, Any]:
        """All of the advice, as the JSON has it."""
        rows = self.read()
        answer = {"notes": self._notes(rows), **self.api_advice(rows)}
        if not is_over(rows):
            return {"pick": self.pick(rows), **answer}
        found = [] if rows[-1].word in offensive() else [rows[-1].word]
        return {
            "pick": None,
            **answer,
            "legal": 0,
            "possible": 1,
            "answers": found,
            "score": len(rows),
        }
