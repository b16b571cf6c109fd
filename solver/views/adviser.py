"""What both solvers' pages make of their analysis."""

from itertools import pairwise
from typing import Generic, TypeVar

from django.http import QueryDict

from game.pasted.rows import Entry
from game.players.visitors import Request
from game.rules.scoring import Guess, Mark
from game.views.table import Context
from solver.advice.analysis import Analysis
from solver.engine.lexicon import Flags
from solver.engine.rows import is_over
from solver.forms import SolverForm
from solver.site import thinking
from solver.views.address import Addresses
from solver.views.editor import Step, WaitingRow
from solver.views.query import Query

SHOWN_ANSWERS = 300

S = TypeVar("S", bound=Analysis)


class Adviser(Generic[S]):
    """Answers one request. A subclass supplies what its solver's page shows."""

    analysis_class: type[S]
    form_class: type[SolverForm]
    example: Entry

    def __init__(self, request: Request, asked: Query) -> None:
        self.request, self.asked, self.addresses = request, asked, Addresses(asked)
        self.analysis = self.analysis_class(thinking.Queued(request), asked)

    @classmethod
    def query_of(cls, sent: QueryDict) -> Query:
        kind = cls.analysis_class
        return Query(kind.name, cls.form_class, kind.lengths, sent, kind.mark_names[Mark.SEATED][0])

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        raise NotImplementedError

    def page_extras(self) -> Context:
        """For the parts of the page that don't depend on the rows."""
        return {}

    def answers_context(self, possible: Flags) -> Context:
        return {
            "possible": int(possible.sum()),
            "answers": self.analysis.spell_out(possible, SHOWN_ANSWERS),
        }

    def _less_likely(self, rows: tuple[Guess, ...]) -> list[str]:
        fitting, everyday = self.analysis.fitting(rows), self.analysis.lexicon.everyday
        others = fitting & ~self.analysis.lexicon.possible(fitting)
        return self.analysis.spell_out(others & everyday) + self.analysis.spell_out(
            others & ~everyday
        )

    def _steps(self, rows: tuple[Guess, ...]) -> list[Step]:
        counts = [self.analysis.counts(rows[:end]) for end in range(len(rows) + 1)]
        steps = []
        for index, (before, after) in enumerate(pairwise(counts)):
            changes = [(name, before[name], after[name]) for name in after]
            steps.append(
                Step([] if rows[index].is_exact else changes, self.analysis.row_note(rows, index))
            )
        return steps

    def for_page(self) -> Context:
        rows = self.analysis.read()
        context: Context = {"steps": self._steps(rows), "played": len(rows)}
        if is_over(rows):
            return context | {"found": rows[-1].word}
        if self.asked.waiting in self.analysis.lexicon.index:
            context["waiting"] = WaitingRow.of(
                self.asked.waiting, self.analysis.lexicon, self.analysis.fitting(rows)
            )
        context |= {"remark": self.analysis.remark(rows), "less_likely": self._less_likely(rows)}
        return context | self.page_advice(rows)
