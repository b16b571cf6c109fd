"""Reads a solver's query: its options, and its rows."""

from functools import cached_property

from django.http import QueryDict

from game.pasted.grids import read_grid
from game.pasted.rows import BadRowsError, Entry
from game.rules.narration import MarkNames
from game.rules.scoring import Guess
from game.words import NoSuchWordError
from solver.engine.lexicon import Flags, Lexicon
from solver.engine.rows import is_over, read_rows
from solver.forms import SolverForm
from solver.site import lists
from solver.views import editing

MAX_REJECTED = 100


class SolverQuery:
    # The name of the solver, and of its page's route.
    name: str
    form_class: type[SolverForm]
    mark_names: MarkNames
    lengths: tuple[int, ...]

    def __init__(self, query: QueryDict) -> None:
        self.query = query
        self.form = self.form_class(query)
        self.options = self.form.options
        self.length: int = self.options.get("length", self.lengths[0])
        self.entries = editing.entries_of(query, self.length)
        self.waiting = editing.waiting_word(query)
        if "word" in query:  # The form sends a waiting word as its last row.
            is_there = bool(self.entries) and self.entries[-1].word == self.waiting != ""
            self.waiting = self.entries.pop().word if is_there else ""

    @property
    def lexicon(self) -> Lexicon:
        return lists.solver_lexicon(self.length, self.options["pool"], game=self.name)

    @cached_property
    def rejected(self) -> list[str]:
        return sorted({word.strip().lower() for word in self.query.getlist("rejected")} - {""})

    @property
    def is_from_the_form(self) -> bool:
        return any(name in self.query for name in editing.FORM_FIELDS)

    @property
    def is_blank(self) -> bool:
        names = ("row", "next", "rejected", *self.form.defaults, *editing.FORM_FIELDS)
        return not any(name in self.query for name in names)

    def fitting(self, rows: tuple[Guess, ...]) -> Flags:
        return self.lexicon.fitting(rows) & ~self.lexicon.flags(self.rejected)

    def read(self) -> tuple[Guess, ...]:
        if not self.form.is_valid():
            raise BadRowsError(self.form.first_error())
        if len(self.rejected) > MAX_REJECTED:
            raise BadRowsError(f"At most {MAX_REJECTED} words can be marked as rejected.")
        try:
            rows = read_rows(self.entries, self.lexicon, self.mark_names)
        except NoSuchWordError as error:
            raise BadRowsError(str(error)) from error
        if not is_over(rows) and not self.fitting(rows).any():
            raise BadRowsError("Every word that fits these colours is marked as rejected.")
        return rows

    def with_pasted_grid(self) -> tuple[list[Entry], QueryDict]:
        """The rows in a pasted grid's colours, and the query at that grid's length."""
        query, pasted = self.query.copy(), self.query.get("grid", "")
        if not pasted.strip() or any(name in query for name in editing.ROW_BUTTONS):
            return self.entries, query
        grid = read_grid(pasted, (self.length, *self.lengths))
        query["length"] = str(len(grid[0].colours))
        waiting, self.waiting = [Entry(self.waiting, "0" * self.length)] * bool(self.waiting), ""
        return editing.paint(self.entries + waiting, grid), query
