"""The views that only Antiwordle has."""

from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.choices import RULE_SETS
from game.players.models import AntiwordleRules
from game.players.visitors import Request
from game.players.writing import writing
from game.rounds import play
from game.rounds.dailies import streak_today, unfinished_url
from game.views.board import Game, ask_first, load, puzzle_at
from game.views.record import ROUNDS_PER_PAGE, kind_context, own_round
from game.web.charts import bars
from solver.antiplay.models import SERIES, AntiRound, AntiStatistics
from solver.antiwordle.rules import COLOURS
from solver.engine.strategy import write_row


@require_http_methods(["GET", "POST"])
def ask_the_solver(request: Request, game: Game[AntiRound], **address: Any) -> HttpResponse:
    """A POST marks the round as assisted. A GET asks first, unless it is marked already."""
    puzzle = puzzle_at(request, game, **address)
    if request.method == "POST":
        with request.visitor.acting() as player, writing(player):
            if (played := load(request, game, puzzle)).is_open:
                played.assisted = True
                play.store(played)
    if not (played := load(request, game, puzzle)).is_open:
        return redirect(AntiRound.url_of(puzzle))
    if not played.assisted:
        return ask_first(request, game, played, "antiplay/ask.html")
    query = {"row": [*map(write_row, played.board.rows)], "rules": played.rules, "pool": "game"}
    return redirect(f"{reverse('solver:antiwordle')}?{urlencode(query, doseq=True, safe=':')}")


@require_POST
def choose_rules(request: Request, game: Game[AntiRound], **address: Any) -> HttpResponse:
    """For a group's daily, which leaves the player's other games alone."""
    puzzle = puzzle_at(request, game, **address)
    if (rules := request.POST.get("antiwordle_rules", "")) in RULE_SETS:
        with request.visitor.acting() as player:
            play.choose_variant(AntiRound, player, puzzle, rules)
    return redirect(AntiRound.url_of(puzzle))


@require_safe
def par(request: Request, pk: int) -> HttpResponse:
    played = own_round(request, AntiRound, pk)
    context = {"finished": played, "rows": played.par_board.rows, "mark_names": COLOURS}
    return render(
        request, "antiplay/par.html#par" if request.htmx else "antiplay/par.html", context
    )


@require_safe
def statistics(request: Request, rules: str | None = None) -> HttpResponse:
    player = request.visitor.player
    rules = rules or player.antiwordle_rules
    if rules not in AntiwordleRules.values:
        raise Http404
    record, kinds = AntiStatistics.of(player, rules), kind_context(request)
    rounds = AntiRound.objects.of(player).filter(rules=rules).of_kind(kinds["kind"]).finished()
    if kinds["kind"]:
        tallied = AntiRound.tally(player, rounds.counted().reverse())
        record = next(iter(tallied), AntiStatistics(player=player, rules=rules))
    streak = AntiRound.daily_streak(player)
    scores = range(min(record.scores, default=1), (record.best or 0) + 1)
    context = kinds | {
        "record": record,
        "rule_sets": AntiwordleRules.choices,
        "distribution": bars({str(score): record.scores.get(score, 0) for score in scores}),
        "page": Paginator(rounds, ROUNDS_PER_PAGE).get_page(request.GET.get("page")),
        "address": request.GET,
        "routes": AntiRound.routes,
        "game_title": AntiRound.title,
        "daily_streak": streak_today(AntiRound, player, SERIES, streak),
        "unfinished_url": unfinished_url(AntiRound, player, SERIES, streak),
    }
    return render(request, "antiplay/statistics.html", context)
