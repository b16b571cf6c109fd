"""What both solvers' pages and APIs do alike: turn the rows into advice, or name their fault."""

from collections.abc import Callable
from http import HTTPStatus
from itertools import pairwise
from typing import Any

from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from django_htmx.http import push_url

from game.scoring import Guess
from game.views.marks import json_view
from game.views.table import Context
from game.visitors import Request
from solver.lexicon import Flags
from solver.rows import BadRowsError, is_over
from solver.views.address import SolverAddress
from solver.views.editor import Step as Step
from solver.views.editor import editor_rows, is_uncoloured

SHOWN_ANSWERS = 300


class Solver(SolverAddress):
    """One request to a solver. A subclass supplies the lists and the advice."""

    def __init__(self, request: Request, query: QueryDict) -> None:
        super().__init__(query)
        self.request = request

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
        if not self.is_from_the_form:
            return self._render()
        try:
            query = self.address(*self.with_pasted_grid())
        except BadRowsError as error:
            return self._render(error)
        if not self.request.htmx:
            return redirect(self.url(query))
        return push_url(type(self)(self.request, query)._render(), self.url(query))

    def answers_context(self, possible: Flags) -> Context:
        answers = self.lexicon.spell(possible.nonzero()[0])
        return {"possible": len(answers), "answers": answers[:SHOWN_ANSWERS]}

    def only_rare_words_fit(self, rows: tuple[Guess, ...]) -> bool:
        return not (self.lexicon.fitting(rows) & self.lexicon.everyday).any()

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
        steps = []
        for index, (before, after) in enumerate(pairwise(counts)):
            changes = [(name, before[name], after[name]) for name in after]
            steps.append(Step([] if rows[index].is_exact else changes, self._row_note(rows, index)))
        return steps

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
            "is_uncoloured": error and is_uncoloured(self.entries, error.rows, self.length),
            "results_template": f"solver/{self.name}.html#results",
            "options": self.options,
            "length": self.length,
            "mark_names": self.mark_names,
            "address": address,
            "own_url": self.url(address),
            "editor": editor_rows(
                self.entries, context.get("steps", []), self.length, self.mark_names
            ),
            "blank_url": self.url(self.address([])),
            "grid": self.query.get("grid", ""),
            **self.page_extras(),
        }
        if self.request.htmx:
            return render(self.request, "solver/solver.html#update", context)
        status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
        return render(self.request, f"solver/{self.name}.html", context, status=status)

    # Version 1.0 offered these two to other programs. The site lists its own routes.

    @classmethod
    def routes(cls, page: str) -> list[URLPattern]:
        api = json_view(cls.view(cls.api))
        return [
            path(page, cls.view(cls.page), name=cls.name),
            path(f"api/{cls.name}/", api, name=f"{cls.name}-api"),
        ]

    @classmethod
    def view(cls, method: Callable[[Any], HttpResponse]) -> Callable[[Request], HttpResponse]:
        return require_safe(lambda request: method(cls(request, request.GET)))
