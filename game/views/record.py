"""A player's record: statistics, history and open rounds."""

from functools import cache

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.choices import LENGTHS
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
from game.words.series import series_of

ROUNDS_PER_PAGE = 25
RECENT_ROUNDS = 5


@cache
def links_at(length: int) -> Context:
    """So that the header and the menu lead on at the length that is on screen."""
    return {
        "shown_length": length,
        "daily_url": reverse("game:daily", args=[length]),
        "statistics_url": reverse("game:stats", args=[length]),
    }


def statistics_url(record: Statistics) -> str:
    """It starts on dailies for someone who plays them."""
    return str(links_at(record.length)["statistics_url"]) + (
        "?kind=daily" if record.last_daily else ""
    )


def streak_here(player: Player, record: Statistics) -> int:
    """Without any record from elsewhere."""
    return streak_today(Round, player, record.length, record.dailies)


def kind_context(request: Request) -> Context:
    kind = request.GET.get("kind", "")
    return {"kinds": KINDS, "kind": kind if kind in KINDS else ""}


def record_context(player: Player, length: int) -> Context:
    record = Statistics.of(player, length)
    return links_at(length) | {
        "length": length,
        "lengths": LENGTHS,
        "record": record,
        "recorded_streak": streak_here(player, record),
        "unfinished_url": unfinished_url(Round, player, length, record.dailies),
    }


def wins_by_tries(record: Statistics) -> dict[str, int]:
    return {str(tries): record.wins_by_tries.get(str(tries), 0) for tries in range(1, TRIES + 1)}


def own_round(request: Request, model: type[R], pk: int) -> R:
    return get_object_or_404(model.objects.of(request.visitor.player).finished(), pk=pk)


def chosen_length(request: Request, length: int | None) -> int:
    return request.visitor.player.length if length is None else series_of(length).length


@require_safe
def statistics(request: Request, length: int | None = None) -> HttpResponse:
    player, length = request.visitor.player, chosen_length(request, length)
    context = record_context(player, length) | kind_context(request)
    rounds = Round.objects.of(player).filter(length=length).of_kind(context["kind"])
    if context["kind"]:
        tallied = Round.tally(player, rounds.counted().reverse())
        context["record"] = next(iter(tallied), Statistics(player=player, length=length))
    context["distribution"] = bars(wins_by_tries(context["record"]))
    context["rounds"] = rounds.finished()[:RECENT_ROUNDS]
    return render(request, "game/statistics.html", context)


@require_safe
def history(request: Request, length: int) -> HttpResponse:
    length = chosen_length(request, length)
    rounds = Round.objects.of(request.visitor.player).filter(length=length).finished()
    page = Paginator(rounds, ROUNDS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"length": length, "lengths": LENGTHS, "page": page, "rounds": page}
    context["address"] = request.GET
    return render(request, "game/history.html", links_at(length) | context)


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
