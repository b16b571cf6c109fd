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
from solver.forms import AntiwordleForm
from solver.site import thinking
from solver.site.queue import BusyError
from solver.views import example, pages
from solver.views.adviser import Adviser

WORDS_PER_PAGE = 20


class AntiwordleAdviser(Adviser[AntiwordleAnalysis]):
    analysis_class = AntiwordleAnalysis
    form_class = AntiwordleForm
    example = Entry.parse(write_row(example.ROW))

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        position = self.analysis.position(rows)
        is_by_survival = self.asked.options["rank"] == "survival"
        try:
            picks = self.analysis.picks(rows) if self._waits else self._at_hand(position)
            is_busy = False
        except BusyError:
            picks, is_busy = [], True
        order = self.analysis.order(position, picks if is_by_survival else [])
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

    @property
    def _waits(self) -> bool:
        return self.asked.options["rank"] == "survival" or "wait" in self.asked.sent

    def _at_hand(self, position: Position) -> list[Pick]:
        """From the book or the cache. Otherwise the page comes first, and then asks for them."""
        analysis = AntiwordleAnalysis(thinking.AtHand(), self.asked)
        try:
            return analysis.picks(tuple(position.rows))
        except thinking.NotAtHandError:
            return []

    def page_extras(self) -> Context:
        return {"all_rules": list(Rules), "rules": self.analysis.rules}

    def survival_pick(self) -> HttpResponse:
        """Loaded after the counts and the table, so that they never wait for a search."""
        try:
            rows = self.analysis.read()
        except BadRowsError:
            return HttpResponse()  # The page has said what is wrong.
        if is_over(rows):
            return HttpResponse()
        position = self.analysis.position(rows)
        try:
            context = self._pick_context(position, self.analysis.picks(rows))
        except BusyError:
            context = {"again": self.request.get_full_path()}
            return render(self.request, "solver/antiwordle.html#busy-pick", context)
        context |= {"played": len(rows), "waiting": self.asked.waiting}
        return render(self.request, "solver/antiwordle.html#late-pick", context)

    def _pick_context(self, position: Position, picks: list[Pick]) -> Context:
        if not picks:
            return {}
        (pick,) = self._linked(position, [self.analysis.lexicon.index[picks[0].word]], picks)
        pick["legal_left"] = round(position.legal_left(pick["word"]))
        pick["is_forced"] = int(position.possible.sum()) == 1 and pick["chance"]
        return {"pick": pick, "has_safe_word": position.has_safe_word}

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
