"""What both solvers' pages and APIs do alike: read the query, keep the address, show the rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import numpy as np
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_safe
from django_htmx.http import push_url

from game.narration import MarkNames
from game.scoring import Guess
from game.views.table import Context
from game.visitors import Request
from game.words import NoSuchWordError
from solver import editing
from solver.forms import SolverForm
from solver.grids import read_grid
from solver.lexicon import Flags, Lexicon, marks_of
from solver.rows import MAX_ROWS, BadRowsError, Entry, is_over, read_rows

SHOWN_ANSWERS = 300


@dataclass(frozen=True)
class Step:
    """What one row did to the counts, as (name, before, after), and anything odd about it."""

    changes: list[tuple[str, int, int]]
    note: str


class Solver:
    """One request to a solver. A subclass supplies the lists and the advice."""

    name: str
    form_class: type[SolverForm]
    mark_names: MarkNames
    lengths: tuple[int, ...]

    def __init__(self, request: Request, query: QueryDict) -> None:
        self.request, self.query = request, query
        self.form = self.form_class(query)
        self.options = self.form.options
        self.length: int = self.options.get("length", self.lengths[0])
        self.entries = editing.entries_of(query, self.length)

    @property
    def lexicon(self) -> Lexicon:
        raise NotImplementedError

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

    @classmethod
    def routes(cls, page: str) -> list[URLPattern]:
        return [
            path(page, cls.view(cls.page), name=cls.name),
            path(f"api/{cls.name}/", cls.view(cls.api), name=f"{cls.name}-api"),
        ]

    @classmethod
    def view(cls, method: Callable[[Any], HttpResponse]) -> Callable[[Request], HttpResponse]:
        return require_safe(lambda request: method(cls(request, request.GET)))

    def read(self) -> tuple[Guess, ...]:
        if not self.form.is_valid():
            raise BadRowsError(self.form.first_error())
        try:
            return read_rows(self.entries, self.lexicon, self.mark_names)
        except NoSuchWordError as error:
            raise BadRowsError(str(error)) from error

    def api(self) -> HttpResponse:
        try:
            rows = self.read()
            answer = {"notes": self._notes(rows), **self.api_advice(rows)}
        except BadRowsError as error:
            body = {"error": str(error), "rows": error.rows}
            fix = {"fix": str(error.fix)} if error.fix else {}
            return JsonResponse(body | fix, status=HTTPStatus.BAD_REQUEST)
        if is_over(rows):
            answer |= {"legal": 0, "possible": 1, "answers": [rows[-1].word], "score": len(rows)}
        return JsonResponse(answer)

    def page(self) -> HttpResponse:
        if not any(name in self.query for name in editing.FORM_FIELDS):
            return self._render()
        query = self.query.copy()
        try:
            entries = self._with_pasted_grid(query)
        except BadRowsError as error:
            return self._render(error)
        query = self.address(entries, query)
        if not self.request.htmx:
            return redirect(self.url(query))
        return push_url(type(self)(self.request, query)._render(), self.url(query))

    def address(self, entries: list[Entry], query: QueryDict | None = None) -> QueryDict:
        """The page's query with these rows, and with no option that is at its default."""
        given, address = self.query if query is None else query, QueryDict(mutable=True)
        for entry in entries:
            address.appendlist("row", str(entry))
        for name, default in self.form.defaults.items():
            if (value := given.get(name, "")) not in ("", str(default)):
                address[name] = value
        for word in given.getlist("rejected"):
            address.appendlist("rejected", word)
        return address

    def url(self, query: QueryDict) -> str:
        return f"{reverse(f'solver:{self.name}')}?{query.urlencode(safe=':')}".rstrip("?")

    def answers_context(self, possible: Flags) -> Context:
        answers = self.lexicon.spell(possible.nonzero()[0])
        return {"possible": len(answers), "answers": answers[:SHOWN_ANSWERS]}

    def only_rare_words_fit(self, rows: tuple[Guess, ...]) -> bool:
        return not (self.lexicon.fitting(rows) & self.lexicon.everyday).any()

    def _with_pasted_grid(self, query: QueryDict) -> list[Entry]:
        if not query.get("grid", "").strip():
            return self.entries
        grid = read_grid(query.get("grid", ""), (self.length, *self.lengths))
        query["length"] = str(len(grid[0].colours))
        return editing.paint(self.entries, grid)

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
        if not is_over(rows) and self.only_rare_words_fit(rows):
            notes.append("Only rare words fit these colours, so the whole dictionary is used.")
        return notes

    def _steps(self, rows: tuple[Guess, ...]) -> list[Step]:
        counts = [self.counts(rows[:end]) for end in range(len(rows) + 1)]
        return [
            Step(
                [(name, counts[index][name], after) for name, after in counts[index + 1].items()]
                if not row.is_exact
                else [],
                self._row_note(rows, index),
            )
            for index, row in enumerate(rows)
        ]

    def _advice(self) -> Context:
        rows = self.read()
        context: Context = {"steps": self._steps(rows), "played": len(rows)}
        if is_over(rows):
            return context | {"found": rows[-1].word}
        return context | {"only_rare": self.only_rare_words_fit(rows)} | self.page_advice(rows)

    def _render(self, error: BadRowsError | None = None) -> HttpResponse:
        context: Context = {}
        try:
            context = {} if error else self._advice()
        except BadRowsError as fault:
            error = fault
        if error and error.fix:
            fixed = [error.fix if n in error.rows else e for n, e in enumerate(self.entries, 1)]
            context["fix_url"] = self.url(self.address(fixed))
        address = self.address(self.entries)
        context |= {
            "error": error,
            "is_uncoloured": error and self._is_uncoloured(error.rows),
            "options": self.options,
            "length": self.length,
            "mark_names": self.mark_names,
            "address": address,
            "editor": self._editor_rows(context.get("steps", [])),
            "blank_url": self.url(self.address([])),
            "grid": self.query.get("grid", ""),
            **self.page_extras(),
        }
        if self.request.htmx:
            context["results_template"] = f"solver/partials/{self.name}_results.html"
            return render(self.request, "solver/partials/update.html", context)
        status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
        return render(self.request, f"solver/{self.name}.html", context, status=status)

    def _is_uncoloured(self, faulty: Sequence[int]) -> bool:
        """The rows conflict with a last one that was just typed, and is still all grey."""
        is_last = len(faulty) > 1 and faulty[-1] == len(self.entries)
        return is_last and not any(self.entries[-1].marks(self.length))

    def _editor_rows(self, steps: list[Step]) -> list[Context]:
        entries = [*self.entries[: 2 * MAX_ROWS], editing.blank_entry(self.length)]
        return [
            {
                "word": entry.word,
                "colours": entry.coloured(entry.marks(self.length)).colours,
                "tiles": [
                    (letter.strip(), mark.label, self.mark_names[mark])
                    for letter, mark in zip(
                        entry.word.ljust(self.length), entry.marks(self.length), strict=False
                    )
                ],
                "step": steps[index] if index < len(steps) else None,
            }
            for index, entry in enumerate(entries)
        ]

    def urls_with(self, words: list[str], possible: Flags) -> list[str]:
        """The page with each word as its next row, in the palest colours that it can get."""
        lexicon = self.lexicon
        guesses = np.array([lexicon.index[word] for word in words], int)
        urls = []
        for word, patterns in zip(
            words, lexicon.patterns(guesses, possible.nonzero()[0]), strict=True
        ):
            palest = min((marks_of(p, self.length) for p in np.unique(patterns).tolist()), key=sum)
            urls.append(self.url(self.address([*self.entries, Entry(word, "").coloured(palest)])))
        return urls
