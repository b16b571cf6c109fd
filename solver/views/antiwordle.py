from dataclasses import asdict

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.pasted.rows import BadRowsError, Entry
from game.players.visitors import Request
from game.rules.scoring import Guess
from game.views.table import Context
from game.web.marks import json_view
from solver.advice.antiwordle import AntiwordleAnalysis, counts_of, demands_of, described
from solver.antiwordle.advice import Position
from solver.antiwordle.rules import Rules
from solver.engine.rows import is_over
from solver.engine.strategy import Pick, write_row
from solver.forms import RANK_CHOICES, AntiwordleForm
from solver.site.queue import BusyError
from solver.views import example, pages
from solver.views.adviser import Adviser

WORDS_PER_PAGE = 20
RUNNERS_UP = 3


class AntiwordleAdviser(Adviser[AntiwordleAnalysis]):
    analysis_class = AntiwordleAnalysis
    form_class = AntiwordleForm
    example = Entry.parse(write_row(example.ROW))

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        position = self.analysis.position(rows)
        try:
            order, picks = self.analysis.ranking(rows, position)
            is_busy = False
        except BusyError:
            order, picks, is_busy = self.analysis.order(position, []), [], True
        page = Paginator(order.tolist(), WORDS_PER_PAGE).get_page(self.asked.sent.get("page"))
        query = self.addresses.url_with(self.asked.waiting).partition("?")[2]
        suggestions = self._linked(position, list(page), picks)
        is_example = "example" in self.asked.sent and rows == (example.ROW,) and len(order)
        return {
            **demands_of(position),
            **counts_of(position),
            **self.answers_context(position.possible),
            **self._pick_context(position, picks),
            "pick_url": f"{reverse('solver:survival-pick')}?{query}",
            "is_busy": is_busy,
            "has_safe_word": position.has_safe_word,
            "unlisted": 0
            if self.asked.options["everyday"]
            else int(position.legal.sum()) - len(order),
            "page": page,
            "suggestions": suggestions,
            # A label that would be on every row, or that no other word could escape, says nothing.
            "tags_rare": any(entry["everyday"] for entry in suggestions),
            "tags_unsafe": any(entry["safe"] for entry in suggestions),
            "example": is_example and example.worked_example(position),
        }

    def page_extras(self) -> Context:
        return {
            "all_rules": list(Rules),
            "rule_sets": [(rules, rules.place) for rules in Rules],
            "rules": self.analysis.rules,
            "rankings": RANK_CHOICES,
        }

    def survival_pick(self) -> HttpResponse:
        """Loaded after the counts and the table, so that they never wait for it."""
        try:
            rows = self.analysis.read()
        except BadRowsError:
            return HttpResponse()  # The page has said what is wrong.
        if is_over(rows):
            return HttpResponse()
        position = self.analysis.position(rows)
        try:
            context = self._pick_context(position, self.analysis.picks(rows, position))
        except BusyError:
            context = {"again": self.request.get_full_path()}
            return render(self.request, "solver/antiwordle.html#busy-pick", context)
        return render(
            self.request,
            "solver/antiwordle.html#pick",
            context | {"played": len(rows), "waiting": self.asked.waiting},
        )

    def _pick_context(self, position: Position, picks: list[Pick]) -> Context:
        if not picks:
            return {}
        leaders = [self.analysis.lexicon.index[pick.word] for pick in picks[: 1 + RUNNERS_UP]]
        pick, *runners_up = self._linked(position, leaders, picks)
        pick["legal_left"] = round(position.legal_left(pick["word"]))
        pick["is_forced"] = int(position.possible.sum()) == 1 and pick["chance"]
        context = {"pick": pick, "runners_up": runners_up, "has_safe_word": position.has_safe_word}
        if self.asked.options["rank"] == "classic":
            for top in position.suggestions(self.analysis.order(position, [])[:1]):
                if top.word != pick["word"]:
                    context["top"] = asdict(top) | {
                        "legal_left": round(position.legal_left(top.word))
                    }
        return context

    def _linked(self, position: Position, words: list[int], picks: list[Pick]) -> list[Context]:
        entries = described(position.suggestions(words), picks, len(self.asked.entries))
        for entry in entries:
            entry["url"] = self.addresses.url_with(entry["word"])
            entry["reject_url"] = self.addresses.url_rejecting(entry["word"])
        return entries


@require_safe
def antiwordle_page(request: Request) -> HttpResponse:
    return pages.page(request, AntiwordleAdviser.query_of(request.GET), AntiwordleAdviser)


@require_safe
def survival_pick(request: Request) -> HttpResponse:
    return AntiwordleAdviser(request, AntiwordleAdviser.query_of(request.GET)).survival_pick()


@json_view
@require_safe
def antiwordle_api(request: Request) -> HttpResponse:
    return pages.api(AntiwordleAdviser(request, AntiwordleAdviser.query_of(request.GET)))
