"""What a day is, and what a round must be to count on one. Every page and table asks here.

Today is the date in the browser's time zone. A round belongs to the day that is stored with it,
and never to the date on which someone looks at it.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import F, Q
from django.utils import timezone

from game.rules.board import State

DAY = timedelta(days=1)
# Two players' dates differ by up to this, so a friend's daily may be one that is still to come.
JUST_SEEN = 2 * DAY
_EARLIEST_ZONE, _LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
# `is_on_time`, for a query. The plain comparison is first because SQLite is slow to add to a date.
ON_TIME = Q(started_on__lte=F("day")) & (
    Q(finished_on__lte=F("day")) | Q(finished_on__lte=F("day") + DAY)
)


def is_on_time(day: date, started_on: date, finished_on: date) -> bool:
    """A daily is played on its day if it is begun by then, even when it runs past midnight."""
    return started_on <= day and finished_on <= day + DAY


def showed_the_word(start: Any, end: Any) -> Q:
    """The rounds that gave clues to another of their word, which ran between these times."""
    since = start - JUST_SEEN
    lately = Q(state=State.OPEN) | Q(updated_at__gte=since)
    # A file's own dates can't be trusted, so its rounds are also seen when they arrive.
    return Q(lately, started_at__lt=end) | Q(imported_at__gte=since, imported_at__lt=end)


def is_out_somewhere(day: date) -> bool:
    return day <= (timezone.now().astimezone(UTC) + _EARLIEST_ZONE).date()


def is_over_everywhere(day: date) -> bool:
    return day < (timezone.now().astimezone(UTC) + _LATEST_ZONE).date()


def time_until(day: date) -> timedelta:
    """A day may have 23 or 25 hours."""
    return datetime.combine(day, time(), timezone.get_current_timezone()) - timezone.now()


def time_to_midnight() -> timedelta:
    return time_until(timezone.localdate() + DAY)
