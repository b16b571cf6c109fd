"""The calendar of dailies."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.errors import NoSuchWordError
from game.models import Round
from game.players.models import Player
from game.players.visitors import Request
from game.sentences import Sentence
from game.views.record import chosen_series, record_context
from game.words.series import FIRST_DAY, SeriesName


@dataclass(frozen=True)
class CalendarDay:
    day: date
    playable: bool
    state: str = ""
    late: bool = False
    is_replay: bool = False

    @property
    def result(self) -> str:
        results = {"won": _("won"), "lost": _("lost"), "open": _("open")}
        return results.get(self.state) or _("not played")

    @property
    def look(self) -> str:
        return {"won": "seated", "lost": "sunk", "open": "loose"}.get(self.state, "")


@require_safe
def archive(
    request: Request, series: SeriesName | None = None, year: int | None = None, month: int = 1
) -> HttpResponse:
    series, today = chosen_series(request, series), timezone.localdate()
    year, month = (today.year, today.month) if year is None else (year, month)
    first_month = (FIRST_DAY.year, FIRST_DAY.month)
    if not (1 <= month <= 12 and first_month <= (year, month) <= (today.year, today.month)):
        start, end = (date_format(day, "YEAR_MONTH_FORMAT") for day in (FIRST_DAY, today))
        raise NoSuchWordError(
            Sentence(
                "outside_the_archive",
                "The archive runs from {start} to {end}.",
                start=start,
                end=end,
            )
        )
    first, last = date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])
    results = _daily_results(request.visitor.player, series, first, last)
    weeks = [
        [
            results.get(day, CalendarDay(day, day <= today)) if day.month == month else None
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(year, month)
    ]
    context = record_context(request.visitor.player, series) | {
        "month": first,
        "weeks": weeks,
        "weekdays": WEEKDAYS_ABBR.values(),
        "earlier": first - timedelta(days=1) if first > FIRST_DAY else None,
        "later": last + timedelta(days=1) if last < today else None,
    }
    return render(request, "game/archive.html", context)


def _daily_results(
    player: Player, series: SeriesName, first: date, last: date
) -> dict[date, CalendarDay]:
    """Each day's round that counts, or else its first finished one, or the one under way."""
    rounds = Round.objects.of(player).filter(day__range=(first, last), **series.key)
    results = {}
    for played in [*rounds.open(), *rounds.finished(), *rounds.counted()]:
        if played.day and played.started_at:
            is_late = played.is_finished and played.is_late
            results[played.day] = CalendarDay(
                played.day, True, played.state, is_late, not played.counts
            )
    return results
