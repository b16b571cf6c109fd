"""A challenge that was opened and not yet begun. It waits in a cookie, as a GET writes no row."""

from datetime import datetime

from django.http import HttpResponse
from django.utils import timezone

from game.models import Round
from game.players.visitors import Request
from game.rounds.days import time_until
from game.web import cookies

COOKIE = "challenge"
SECONDS_KEPT = 2 * 24 * 60 * 60


def remember(response: HttpResponse, token: str) -> None:
    opened = f"{token}|{timezone.now().isoformat()}"
    response.set_signed_cookie(COOKIE, opened, **cookies.private(SECONDS_KEPT))


def pending(request: Request) -> Round | None:
    """The friend's round, unless the player has turned to another word since."""
    if not (cookie := request.get_signed_cookie(COOKIE, "", max_age=SECONDS_KEPT)):
        return None
    token, _, opened_at = cookie.partition("|")
    own = Round.objects.of(request.visitor.player)
    offered, since = (
        Round.objects.finished().filter(token=token).first(),
        datetime.fromisoformat(opened_at),
    )
    if offered and offered.day:  # One that was opened early waits for its day.
        since = max(since, timezone.now() + time_until(offered.day))
    return None if own.filter(updated_at__gt=since).exists() else offered
