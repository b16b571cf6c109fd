from dataclasses import asdict
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.scoring import Guess
from game.stats.models import AntiwordleRules
from game.views.marks import json_view
from game.views.table import Context
from game.visitors import Request
from solver import lists, thinking
from solver.antiwordle.advice import Position, Suggestion
from solver.antiwordle.rules import COLOURS, LENGTH, Rules
from solver.forms import RANK_CHOICES, AntiwordleForm
from solver.lexicon import Integers, Lexicon
from solver.queue import BusyError
from solver.rows import BadRowsError, is_over
from solver.strategy import Pick, position_key
from solver.views.base import Solver

WORDS_PER_PAGE = 20
MAX_REJECTED = 100
RUNNERS_UP = 5


class AntiwordleSolver(Solver):
    name = "antiwordle"
    form_class = AntiwordleForm
    mark_names = COLOURS
    lengths = (LENGTH,)

    @property
    def lexicon(self) -> Lexicon:
        return lists.solver_lexicon(LENGTH)

    @property
    def rules(self) -> Rules:
        return Rules(self.options["rules"])

    @property
    def rejected(self) -> list[str]:
        return sorted({word.strip().lower() for word in self.query.getlist("rejected")} - {""})

    def read(self) -> tuple[Guess, ...]:
        if len(self.rejected) > MAX_REJECTED:
            raise BadRowsError(f"At most {MAX_REJECTED} words can be marked as rejected.")
        rows = super().read()
        if self.rejected and not self.position(rows).possible.any() and not is_over(rows):
            raise BadRowsError("Every word that fits these colours is marked as rejected.")
        return rows

    def position(self, rows: tuple[Guess, ...]) -> Position:
        return Position(self.lexicon, self.rules, rows, self.rejected, self.options["everyday"])

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        return self.rules.objection(rows, word)

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        return _counts(self.position(rows))

    def picks(self, rows: tuple[Guess, ...], position: Position) -> list[Pick]:
        strategy = lists.survival(self.lexicon, self.rules)
        if not self.rejected and not self.options["everyday"]:
            return thinking.picks(self.request, strategy, rows)
        return thinking.remembered(
            self.request,
            f"{strategy.key} {position_key(rows)} {self.rejected} {self.options['everyday']}",
            lambda: strategy.search_among(position.playable, position.possible),
        )

    def ranking(self, rows: tuple[Guess, ...], position: Position) -> tuple[Integers, list[Pick]]:
        picks = self.picks(rows, position) if self.options["rank"] == "survival" else []
        return position.order_with([pick.word for pick in picks]), picks

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        position, limit = self.position(rows), self.options["limit"]
        suggestions = []
        if not is_over(rows):
            order, picks = self.ranking(rows, position)
            suggestions = _described(position.suggestions(order[:limit]), picks, len(rows))
        return {
            **_demands(position),
            **_counts(position),
            "answers": self.lexicon.spell(position.possible.nonzero()[0][:limit]),
            "suggestions": suggestions,
        }

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        position = self.position(rows)
        try:
            order, picks = self.ranking(rows, position)
            is_busy = False
        except BusyError:
            order, picks, is_busy = position.classic_order(), [], True
        page = Paginator(order.tolist(), WORDS_PER_PAGE).get_page(self.query.get("page"))
        query = self.address(self.entries).urlencode(safe=":")
        return {
            **_demands(position),
            **_counts(position),
            **self.answers_context(position.possible),
            **(self._pick_context(position, picks) if picks else {}),
            "pick_url": f"{reverse('solver:survival-pick')}?{query}",
            "is_busy": is_busy,
            "has_safe_word": position.has_safe_word,
            "unlisted": 0 if self.options["everyday"] else int(position.legal.sum()) - len(order),
            "page": page,
            "suggestions": self._linked(position, list(page), picks),
        }

    def page_extras(self) -> Context:
        return {
            "all_rules": list(Rules),
            "rule_sets": AntiwordleRules.choices,
            "rankings": RANK_CHOICES,
            "rejected": self.rejected,
        }

    def survival_pick(self) -> HttpResponse:
        """Loaded after the counts and the table, so that they never wait for it."""
        try:
            rows = self.read()
        except BadRowsError:
            return HttpResponse()  # The page has said what is wrong.
        if is_over(rows):
            return HttpResponse()
        position = self.position(rows)
        try:
            context = self._pick_context(position, self.picks(rows, position))
        except BusyError:
            context = {"again": self.request.get_full_path()}
            return render(self.request, "solver/antiwordle.html#busy-pick", context)
        return render(self.request, "solver/antiwordle.html#pick", context | {"played": len(rows)})

    def _pick_context(self, position: Position, picks: list[Pick]) -> Context:
        leaders = [self.lexicon.index[pick.word] for pick in picks[: 1 + RUNNERS_UP]]
        pick, *runners_up = self._linked(position, leaders, picks)
        return {"pick": pick, "runners_up": runners_up}

    def _linked(self, position: Position, words: list[int], picks: list[Pick]) -> list[Context]:
        described = _described(position.suggestions(words), picks, len(self.entries))
        urls = self.urls_with(self.lexicon.spell(words), position.possible)
        for entry, url in zip(described, urls, strict=True):
            without = self.address(self.entries)
            without.appendlist("rejected", entry["word"])
            entry |= {"url": url, "reject_url": self.url(without)}
        return described


@require_safe
def antiwordle_page(request: Request) -> HttpResponse:
    return AntiwordleSolver(request, request.GET).page()


@require_safe
def survival_pick(request: Request) -> HttpResponse:
    return AntiwordleSolver(request, request.GET).survival_pick()


@json_view
@require_safe
def antiwordle_api(request: Request) -> HttpResponse:
    return AntiwordleSolver(request, request.GET).api()


def _counts(position: Position) -> dict[str, int]:
    return {"legal": int(position.legal.sum()), "possible": int(position.possible.sum())}


def _demands(position: Position) -> dict[str, Any]:
    return {
        "locked": [position.known.pinned.get(place) for place in range(LENGTH)],
        "required": dict(sorted(position.known.copies.items())),
        "banned": position.known.absent,
    }


def _described(suggestions: list[Suggestion], picks: list[Pick], played: int) -> list[Context]:
    scores = {word: round(played + guesses, 2) for word, guesses in picks if guesses}
    return [asdict(entry) | {"expected_score": scores.get(entry.word)} for entry in suggestions]
