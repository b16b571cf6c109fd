"""What a request asks of a solver: its options, and its rows."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.http import QueryDict

from game.pasted.grids import read_grid
from game.pasted.rows import Entry
from solver.forms import SolverForm
from solver.views import editing


@dataclass(frozen=True)
class Query:
    # The name of the solver, and of its page's route.
    solver: str
    form_class: type[SolverForm]
    lengths: tuple[int, ...]
    sent: QueryDict
    # The letter that may be typed for a seated tile's colour.
    seated: str = "g"

    @cached_property
    def form(self) -> SolverForm:
        return self.form_class(self.sent)

    @property
    def options(self) -> dict[str, Any]:
        return self.form.options

    @property
    def fault(self) -> str:
        return "" if self.form.is_valid() else self.form.first_error()

    @property
    def length(self) -> int:
        return int(self.options.get("length", self.lengths[0]))

    @cached_property
    def _rows(self) -> tuple[list[Entry], str]:
        entries, waiting = (
            editing.entries_of(self.sent, self.length, self.seated),
            editing.waiting_word(self.sent),
        )
        if "word" not in self.sent:
            return entries, waiting
        # The form sends a waiting word as its last row.
        is_there = waiting and entries and entries[-1].word == waiting
        return (entries[:-1], waiting) if is_there else (entries, "")

    @property
    def entries(self) -> list[Entry]:
        return self._rows[0]

    @property
    def waiting(self) -> str:
        return self._rows[1]

    @cached_property
    def rejected(self) -> list[str]:
        return sorted({word.strip().lower() for word in self.sent.getlist("rejected")} - {""})

    @property
    def is_from_the_form(self) -> bool:
        return any(name in self.sent for name in editing.FORM_FIELDS)

    @property
    def is_blank(self) -> bool:
        names = ("row", "next", "page", "rejected", *self.form.defaults, *editing.FORM_FIELDS)
        return not any(name in self.sent for name in names)

    def with_pasted_grid(self) -> Self:
        """With its rows in a pasted grid's colours, and at that grid's length."""
        sent, pasted = self.sent.copy(), self.sent.get("grid", "")
        if not pasted.strip() or any(name in sent for name in editing.ROW_BUTTONS):
            return self
        grid = read_grid(pasted, (self.length, *self.lengths), self.seated)
        waiting = [Entry(self.waiting, "0" * self.length)] if self.waiting else []
        for name in (*editing.FORM_FIELDS, "next"):
            sent.pop(name, None)
        sent.setlist("row", [str(entry) for entry in editing.paint(self.entries + waiting, grid)])
        sent["length"] = str(len(grid[0].colours))
        return replace(self, sent=sent)
