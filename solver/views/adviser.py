"""What both solvers do alike: turn a query's rows into advice, or name their fault."""

from itertools import pairwise
from typing import Any

from django.http import QueryDict

from game.pasted.rows import BadRowsError, Entry
from game.players.visitors import Request
from game.rules.narration import MarkNames
from game.rules.scoring import Guess
from game.views.table import Context
from game.words import NoSuchWordError
from solver.engine.lexicon import Flags, Lexicon
from solver.engine.rows import is_over, read_rows
from solver.forms import SolverForm
from solver.site import lists
from solver.views.address import Addresses
from solver.views.editor import Step, WaitingRow
from solver.views.query import MAX_REJECTED, Query

SHOWN_ANSWERS = 300


class Adviser:
    """Answers one query. A subclass supplies the solver's own rules and advice."""

    name: str
    form_class: type[SolverForm]
    mark_names: MarkNames
    lengths: tuple[int, ...]
    example: Entry

    def __init__(self, request: Request, asked: Query) -> None:
        self.request, self.asked, self.addresses = request, asked, Addresses(asked)

    @classmethod
    def query_of(cls, sent: QueryDict) -> Query:
        return Query(cls.name, cls.form_class, cls.lengths, sent)

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        raise NotImplementedError

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        raise NotImplementedError

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        raise NotImplementedError

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        raise NotImplementedError

    def page_extras(self) -> Context:
        """For the parts of the page that don't depend on the rows."""
        return {}

    @property
    def lexicon(self) -> Lexicon:
        return lists.solver_lexicon(self.asked.length, self.asked.options["pool"], game=self.name)

    def fitting(self, rows: tuple[Guess, ...]) -> Flags:
        return self.lexicon.fitting(rows) & ~self.lexicon.flags(self.asked.rejected)

    def read(self) -> tuple[Guess, ...]:
        if not self.asked.form.is_valid():
            raise BadRowsError(self.asked.form.first_error())
        if len(self.asked.rejected) > MAX_REJECTED:
            raise BadRowsError(f"At most {MAX_REJECTED} words can be marked as rejected.")
        try:
            rows = read_rows(self.asked.entries, self.lexicon, self.mark_names)
        except NoSuchWordError as error:
            raise BadRowsError(str(error)) from error
        if not is_over(rows) and not self.fitting(rows).any():
            raise BadRowsError("Every word that fits these colours is marked as rejected.")
        return rows

    def spell_out(self, words: Flags) -> list[str]:
        """Offensive words are counted, and never shown."""
        return self.lexicon.spell((words & ~self.lexicon.offensive).nonzero()[0])

    def answers_context(self, possible: Flags) -> Context:
        return {
            "possible": int(possible.sum()),
            "answers": self.spell_out(possible)[:SHOWN_ANSWERS],
        }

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

    def _less_likely(self, rows: tuple[Guess, ...]) -> list[str]:
        fitting, everyday = self.fitting(rows), self.lexicon.everyday
        others = fitting & ~self.lexicon.possible(fitting)
        return self.spell_out(others & everyday) + self.spell_out(others & ~everyday)

    def _row_note(self, rows: tuple[Guess, ...], index: int) -> str:
        word = rows[index].word
        if word not in self.lexicon.index:
            return f"Our dictionary lacks {word.upper()}. Its colours are used all the same."
        if objection := self.objection(rows[:index], word):
            return f"This breaks the rules so far: {objection}. Its colours are used all the same."
        return ""

    def _notes(self, rows: tuple[Guess, ...]) -> list[str]:
        notes = [self._row_note(rows, index) for index in range(len(rows))]
        notes = [f"Row {number}: {note}" for number, note in enumerate(notes, 1) if note]
        if not is_over(rows) and (remark := self.remark(rows)):
            notes.append(remark)
        return notes

    def _steps(self, rows: tuple[Guess, ...]) -> list[Step]:
        counts = [self.counts(rows[:end]) for end in range(len(rows) + 1)]
        steps = []
        for index, (before, after) in enumerate(pairwise(counts)):
            changes = [(name, before[name], after[name]) for name in after]
            steps.append(Step([] if rows[index].is_exact else changes, self._row_note(rows, index)))
        return steps

    def for_page(self) -> Context:
        rows = self.read()
        context: Context = {"steps": self._steps(rows), "played": len(rows)}
        if is_over(rows):
            return context | {"found": rows[-1].word}
        if self.asked.waiting in self.lexicon.index:
            context["waiting"] = WaitingRow.of(self.asked.waiting, self.lexicon, self.fitting(rows))
        context |= {"remark": self.remark(rows), "less_likely": self._less_likely(rows)}
        return context | self.page_advice(rows)

    def for_api(self) -> dict[str, Any]:
        rows = self.read()
        answer = {"notes": self._notes(rows), **self.api_advice(rows)}
        if is_over(rows):
            answer |= {"legal": 0, "possible": 1, "answers": [rows[-1].word], "score": len(rows)}
        return answer
