"""The solvers' released classes. They delegate, and the site doesn't use them."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from typing import Any

from django.http import HttpResponse, QueryDict
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from game.pasted.rows import Entry
from game.players.visitors import Request
from game.rules.scoring import Mark
from game.web.marks import json_view
from solver.advice.analysis import Analysis
from solver.advice.antiwordle import AntiwordleAnalysis
from solver.advice.wordle import WordleAnalysis
from solver.site import thinking
from solver.views import pages
from solver.views.address import Addresses
from solver.views.adviser import Adviser
from solver.views.antiwordle import AntiwordleAdviser
from solver.views.query import Query
from solver.views.wordle import WordleAdviser

RUNNERS_UP = 3


def _from(owner: str, names: str) -> list[property]:
    return [property(attrgetter(f"{owner}.{name}")) for name in names.split()]


class SolverQuery(Adviser[Any], Analysis):
    """It is its own analysis, so that a subclass may override the methods of either."""

    asked: Query
    query, form, options, length, entries = _from("asked", "sent form options length entries")
    waiting, rejected = _from("asked", "waiting rejected")
    is_from_the_form, is_blank = _from("asked", "is_from_the_form is_blank")
    url, url_of = _from("addresses", "url url_of")
    url_rejecting, rejections = _from("addresses", "url_rejecting rejections")

    def __init__(self, query: QueryDict, request: Any = None) -> None:
        seated = self.mark_names[Mark.SEATED][0]
        self.asked = Query(self.name, self.form_class, self.lengths, query, seated)
        self.request, self.addresses = request, Addresses(self.asked)
        self.source, self.analysis = thinking.Queued(request), self

    def with_pasted_grid(self) -> tuple[list[Entry], QueryDict]:
        painted = self.asked.with_pasted_grid()
        return painted.entries, painted.sent

    def address(self, entries: list[Entry], query: QueryDict | None = None) -> QueryDict:
        return Addresses(replace(self.asked, sent=query or self.asked.sent)).address(entries)

    def urls_with(self, words: list[str], possible: object = None) -> list[str]:
        return [self.addresses.url_with(word) for word in words]


class Solver(SolverQuery):
    def __init__(self, request: Request, query: QueryDict) -> None:
        super().__init__(query, request)

    def api(self) -> HttpResponse:
        return pages.api(self)

    def page(self) -> HttpResponse:
        return pages.page(
            self.request, self.asked, lambda request, asked: type(self)(request, asked.sent)
        )

    @classmethod
    def routes(cls, page: str) -> list[URLPattern]:
        return [
            path(page, cls.view(cls.page), name=cls.name),
            path(f"api/{cls.name}/", json_view(cls.view(cls.api)), name=f"{cls.name}-api"),
        ]

    @classmethod
    def view(cls, method: Callable[[Any], HttpResponse]) -> Callable[[Request], HttpResponse]:
        return require_safe(lambda request: method(cls(request, request.GET)))


class AntiwordleSolver(AntiwordleAdviser, Solver, AntiwordleAnalysis):
    pass


class WordleSolver(WordleAdviser, Solver, WordleAnalysis):
    pass
