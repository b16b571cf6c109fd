"""A player's record: statistics, history and open rounds."""

from functools import cache

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.models import Round
from game.players.models import Player
from game.players.visitors import Request
from game.rounds import play
from game.rounds.dailies import streak_today, unfinished_url
from game.rounds.models import R, numbered_models
from game.rounds.querysets import KINDS
from game.rules.board import TRIES
from game.stats.models import Statistics
from game.views.board import Context
from game.web.charts import bars
from game.words.series import SeriesName

ROUNDS_PER_PAGE = 25
RECENT_ROUNDS = 5


@cache
def links_at(series: SeriesName) -> Context:
    """So that the header and the menu lead on in the series that is on screen."""
    return {
        "series": series,
        "daily_url": reverse("game:daily", args=[series]),
        "statistics_url": reverse("game:stats", args=[series]),
    }


def statistics_url(record: Statistics) -> str:
    """It starts on dailies for someone who plays them."""
    return str(links_at(record.series)["statistics_url"]) + (
        "?kind=daily" if record.last_daily else ""
    )


def streak_here(player: Player, record: Statistics) -> int:
    """Without any record from elsewhere."""
    return streak_today(Round, player, record.series, record.dailies)


def kind_context(request: Request) -> Context:
    kind = request.GET.get("kind", "")
    return {"kinds": KINDS, "kind": kind if kind in KINDS else ""}


def record_context(player: Player, series: SeriesName) -> Context:
    record = Statistics.of(player, series)
    return links_at(series) | {
        "record": record,
        "recorded_streak": streak_here(player, record),
        "unfinished_url": unfinished_url(Round, player, series, record.dailies),
    }


def wins_by_tries(record: Statistics) -> dict[str, int]:
    return {str(tries): record.wins_by_tries.get(str(tries), 0) for tries in range(1, TRIES + 1)}


def own_round(request: Request, model: type[R], pk: int) -> R:
    return get_object_or_404(model.objects.of(request.visitor.player).finished(), pk=pk)


def chosen_series(request: Request, series: SeriesName | None) -> SeriesName:
    return Round.series(series).name if series else request.visitor.player.series


@require_safe
def statistics(request: Request, series: SeriesName | None = None) -> HttpResponse:
    player, series = request.visitor.player, chosen_series(request, series)
    context = record_context(player, series) | kind_context(request)
    rounds = Round.objects.of(player).filter(**series.key).of_kind(context["kind"])
    if context["kind"]:
        tallied = Round.tally(player, rounds.counted().reverse())
        context["record"] = next(iter(tallied), Statistics(player=player, **series.key))
    context["distribution"] = bars(wins_by_tries(context["record"]))
    context["rounds"] = rounds.finished()[:RECENT_ROUNDS]
    return render(request, "game/statistics.html", context)


@require_safe
def history(request: Request, series: SeriesName) -> HttpResponse:
    series = chosen_series(request, series)
    rounds = Round.objects.of(request.visitor.player).filter(**series.key).finished()
    page = Paginator(rounds, ROUNDS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "rounds": page, "address": request.GET}
    return render(request, "game/history.html", links_at(series) | context)


@require_safe
def open_rounds(request: Request) -> HttpResponse:
    player = request.visitor.player
    begun = [
        played
        for model in numbered_models()
        for played in model.objects.of(player).open()
        if played.started_at
    ]
    begun.sort(key=lambda played: played.updated_at, reverse=True)
    page = Paginator(begun, ROUNDS_PER_PAGE).get_page(request.GET.get("page"))
    # As its board takes it up: a merge may have brought the day's result, which makes it a replay.
    listed = [
        play.current_round(type(played), player, played.puzzle) if played.day else played
        for played in page
    ]
    # The template gets no round, because each holds its answer.
    rounds = [
        {name: getattr(played, name) for name in ("title", "puzzle", "tries", "started_on")}
        | {"url": played.get_absolute_url()}
        for played in listed
    ]
    context = {"page": page, "rounds": rounds, "address": request.GET}
    return render(request, "game/open_rounds.html", context)
