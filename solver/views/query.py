"""Reads a solver's query: its options, and its rows."""

from django.http import QueryDict

from game.narration import MarkNames
from game.scoring import Guess
from game.words import NoSuchWordError
from solver import editing
from solver.forms import SolverForm
from solver.grids import read_grid
from solver.lexicon import Lexicon
from solver.rows import BadRowsError, Entry, read_rows


class SolverQuery:
    form_class: type[SolverForm]
    mark_names: MarkNames
    lengths: tuple[int, ...]

    def __init__(self, query: QueryDict) -> None:
        self.query = query
        self.form = self.form_class(query)
        self.options = self.form.options
        self.length: int = self.options.get("length", self.lengths[0])
        self.entries = editing.entries_of(query, self.length)

    @property
    def lexicon(self) -> Lexicon:
        raise NotImplementedError

    @property
    def is_from_the_form(self) -> bool:
        return any(name in self.query for name in editing.FORM_FIELDS)

    def read(self) -> tuple[Guess, ...]:
        if not self.form.is_valid():
            raise BadRowsError(self.form.first_error())
        try:
            return read_rows(self.entries, self.lexicon, self.mark_names)
        except NoSuchWordError as error:
            raise BadRowsError(str(error)) from error

    def with_pasted_grid(self) -> tuple[list[Entry], QueryDict]:
        """The rows in a pasted grid's colours, and the query at that grid's length."""
        query, pasted = self.query.copy(), self.query.get("grid", "")
        if not pasted.strip():
            return self.entries, query
        grid = read_grid(pasted, (self.length, *self.lengths))
        query["length"] = str(len(grid[0].colours))
        return editing.paint(self.entries, grid), query
