"""A player's record: statistics, history and the calendar of dailies."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.http import require_safe

from game import words
from game.models import Round
from game.players.visitors import Request
from game.rounds import play
from game.rounds.models import games
from game.rules import TRIES
from game.stats.models import Player, Statistics
from game.views.table import Context
from game.web.charts import bars

ROUNDS_PER_PAGE = 25
RECENT_ROUNDS = 5


@cache
def links_at(length: int) -> Context:
    """So that the header and the menu lead on at the length that is on screen."""
    return {
        "shown_length": length,
        "daily_url": reverse("game:daily", args=[length]),
        "statistics_url": reverse("game:stats", args=[length]),
        "archive_url": reverse("game:archive", args=[length]),
    }


def record_context(player: Player, length: int) -> Context:
    record = player.statistics_for(length)
    return links_at(length) | {
        "length": length,
        "lengths": words.LENGTHS,
        "record": record,
        "recorded_streak": record.daily_streak(timezone.localdate()),
    }


def wins_by_tries(record: Statistics) -> dict[str, int]:
    return {str(tries): record.wins_in(tries) for tries in range(1, TRIES + 1)}


def _length(request: Request, length: int | None) -> int:
    return request.visitor.player.length if length is None else words.series(length).length


@require_safe
def statistics(request: Request, length: int | None = None) -> HttpResponse:
    player, length = request.visitor.player, _length(request, length)
    context = record_context(player, length)
    context["distribution"] = bars(wins_by_tries(context["record"]))
    context["rounds"] = Round.objects.of(player).filter(length=length).finished()[:RECENT_ROUNDS]
    return render(request, "game/statistics.html", context)


@require_safe
def history(request: Request, length: int) -> HttpResponse:
    length = _length(request, length)
    rounds = Round.objects.of(request.visitor.player).filter(length=length).finished()
    page = Paginator(rounds, ROUNDS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"length": length, "lengths": words.LENGTHS, "page": page, "rounds": page}
    context["address"] = request.GET
    return render(request, "game/history.html", links_at(length) | context)


@require_safe
def open_rounds(request: Request) -> HttpResponse:
    player = request.visitor.player
    begun = [
        played for game in games() for played in game.objects.of(player).open() if played.started_at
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


@dataclass(frozen=True)
class CalendarDay:
    day: date
    playable: bool
    state: str = ""
    late: bool = False

    @property
    def look(self) -> str:
        return {"won": "seated", "lost": "sunk", "open": "loose"}.get(self.state, "")


@require_safe
def archive(
    request: Request, length: int | None = None, year: int | None = None, month: int = 1
) -> HttpResponse:
    length, today = _length(request, length), timezone.localdate()
    year, month = (today.year, today.month) if year is None else (year, month)
    first_month = (words.FIRST_DAY.year, words.FIRST_DAY.month)
    if not (1 <= month <= 12 and first_month <= (year, month) <= (today.year, today.month)):
        raise words.NoSuchWordError(
            f"The archive runs from {words.FIRST_DAY:%B %Y} to {today:%B %Y}."
        )
    first, last = date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])
    results = _daily_results(request.visitor.player, length, first, last)
    weeks = [
        [
            results.get(day, CalendarDay(day, day <= today)) if day.month == month else None
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(year, month)
    ]
    context = record_context(request.visitor.player, length) | {
        "month": first,
        "weeks": weeks,
        "weekdays": WEEKDAYS_ABBR.values(),
        "earlier": first - timedelta(days=1) if first > words.FIRST_DAY else None,
        "later": last + timedelta(days=1) if last < today else None,
    }
    return render(request, "game/archive.html", context)


def _daily_results(player: Player, length: int, first: date, last: date) -> dict[date, CalendarDay]:
    """Each day's first finished round, or else the one under way."""
    rounds = Round.objects.of(player).filter(length=length, day__range=(first, last))
    results = {}
    for played in [*rounds.open(), *rounds.finished()]:
        if played.day and played.started_at:
            is_late = played.is_finished and played.is_late
            results[played.day] = CalendarDay(played.day, True, played.state, late=is_late)
    return results
