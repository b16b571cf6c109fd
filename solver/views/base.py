"""What both solvers' pages and APIs do alike: turn the rows into advice, or name their fault."""

from collections.abc import Callable
from http import HTTPStatus
from itertools import pairwise
from typing import Any

from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from django_htmx.http import push_url, replace_url

from game.pasted.rows import BadRowsError, Entry
from game.players.visitors import Request
from game.rules.scoring import Guess
from game.views.table import Context
from game.web.marks import json_view
from solver.engine.lexicon import Flags
from solver.engine.rows import is_over
from solver.forms import POOL_CHOICES
from solver.views import memory
from solver.views.address import SolverAddress, rows_in
from solver.views.editor import Step as Step
from solver.views.editor import WaitingRow, editor_rows, is_uncoloured

SHOWN_ANSWERS = 300


class Solver(SolverAddress):
    """One request to a solver. A subclass supplies the lists and the advice."""

    example: Entry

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
        if self.is_blank:
            return type(self)(self.request, memory.first_query(self.request, self.name))._render()
        if not self.is_from_the_form:
            return self._with_address(self._render(), self.request.get_full_path())
        try:
            query = self.address(*self.with_pasted_grid())
        except BadRowsError as error:
            return self._render(error)
        query.setlist("next", [self.waiting] if self.waiting else [])
        url = self.url(query)
        if self.request.htmx:
            response = self._with_address(type(self)(self.request, query)._render(), url)
        else:
            response = redirect(url)
        memory.remember(response, self.name, query)
        return response

    def _with_address(self, response: HttpResponse, url: str) -> HttpResponse:
        """Back goes a row at a time, and so never to a row that is half coloured."""
        if not self.request.htmx:
            return response
        is_new_step = rows_in(url) != rows_in(self.request.htmx.current_url or "")
        return (push_url if is_new_step else replace_url)(response, url)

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

    def _advice(self) -> Context:
        rows = self.read()
        context: Context = {"steps": self._steps(rows), "played": len(rows)}
        if is_over(rows):
            return context | {"found": rows[-1].word}
        if self.waiting in self.lexicon.index:
            context["waiting"] = WaitingRow.of(self.waiting, self.lexicon, self.fitting(rows))
        context |= {"remark": self.remark(rows), "less_likely": self._less_likely(rows)}
        return context | self.page_advice(rows)

    def _render(self, error: BadRowsError | None = None) -> HttpResponse:
        context: Context = {}
        try:
            context = {} if error else self._advice()
        except BadRowsError as fault:
            error = fault
        if error and error.fix:
            fixed = [error.fix if n in error.rows else e for n, e in enumerate(self.entries, 1)]
            context["fix_url"] = self.url(self.address(fixed))
        address, waiting = self.address(self.entries), context.get("waiting")
        address.setlist("next", [self.waiting] if waiting else [])
        editor = editor_rows(
            self.entries, context.get("steps", []), self.length, self.mark_names, waiting
        )
        rejections, latest = self.rejections(), self.query.get("undo", "")
        context |= {
            "error": error,
            "is_uncoloured": error and is_uncoloured(self.entries, error.rows, self.length),
            "solver_template": f"solver/{self.name}.html",
            "options": self.options,
            "pools": POOL_CHOICES,
            "length": self.length,
            "mark_names": self.mark_names,
            "address": address,
            "own_url": self.url(address),
            "editor": editor,
            "blank_url": self.url_of([]),
            "example_url": self.url_of([self.example], example=["on"], length=[], rejected=[]),
            "reject_url": self._url_rejecting_last_row(editor),
            "rejections": rejections,
            "undo": (latest, rejections[latest]) if latest in rejections else None,
            "grid": self.query.get("grid", ""),
            **self.page_extras(),
        }
        if self.request.htmx:
            part = "solver" if self.request.htmx.target == "solver" else "update"
            return render(self.request, f"solver/solver.html#{part}", context)
        status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
        return render(self.request, f"solver/{self.name}.html", context, status=status)

    def _url_rejecting_last_row(self, editor: list[Context]) -> str:
        *rows, _ = editor
        if not rows or len(word := rows[-1]["word"]) != self.length:
            return ""
        return self.url_of(
            self.entries[: len(rows) - 1], rejected=[*self.rejected, word], undo=[word]
        )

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
