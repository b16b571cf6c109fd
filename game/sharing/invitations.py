"""A friend's challenge, from its link to a round of Word Guess.

Until the first move it waits in a cookie, as a GET writes no row.
"""

import re
from datetime import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Round
from game.players.visitors import Request
from game.rounds.days import time_until
from game.rounds.models import AnyRound, R
from game.web import cookies
from game.words.series import Puzzle

COOKIE = "challenge"
SECONDS_KEPT = 2 * 24 * 60 * 60
NO_CHALLENGE = gettext_lazy("That challenge is gone, or its link is cut short.")
DEAD_CHALLENGE = gettext_lazy(
    "That challenge is gone, or its link is cut short. You can still play the word."
)


def with_challenge(request: Request, played: R) -> R:
    """The one in the request's address, or else one of this word that is waiting."""
    if isinstance(played, Round):
        if token := _token_in(request):
            played.challenge = token
        elif request.method == "GET" and not played.started_at:
            offered = _pending(request)
            if offered and offered.word_key == played.word_key:
                played.challenge = offered.token
    return played


def query(played: AnyRound) -> str:
    """What the round's own links must carry."""
    token = isinstance(played, Round) and played.challenge
    return f"?challenge={token}" if token else ""


def check_link(request: Request, played: AnyRound) -> bool:
    """Whether a challenge is being opened. The player is told of one that is gone."""
    if request.htmx or not (isinstance(played, Round) and request.GET.get("challenge")):
        return False
    if Round.objects.finished().filter(token=_token_in(request), **played.puzzle.key).exists():
        return True
    if not played.rival():  # An earlier, whole link may have left a challenge on show.
        messages.info(request, DEAD_CHALLENGE if played.is_open else NO_CHALLENGE)
    return False


def remember(request: Request, response: HttpResponse) -> HttpResponse:
    if token := _token_in(request):
        opened = f"{token}|{timezone.now().isoformat()}"
        response.set_signed_cookie(COOKIE, opened, **cookies.private(SECONDS_KEPT))
    return response


def pending_puzzle(request: Request) -> Puzzle | None:
    offered, today = _pending(request), timezone.localdate()
    if offered and offered.day:
        return offered.puzzle if offered.day <= today else None
    return Round.series(offered.series_name).by_number(offered.number, today) if offered else None


def _token_in(request: Request) -> str:
    token = request.GET.get("challenge", "")
    return token if re.fullmatch(r"[-\w]{16}", token, re.ASCII) else ""


def _pending(request: Request) -> Round | None:
    """The friend's round, unless the player has turned to another word since."""
    if not (cookie := request.get_signed_cookie(COOKIE, "", max_age=SECONDS_KEPT)):
        return None
    token, _, opened_at = cookie.partition("|")
    own = Round.objects.of(request.visitor.player)
    offered = Round.objects.finished().filter(token=token).first()
    since = datetime.fromisoformat(opened_at)
    if offered and offered.day:  # One that was opened early waits for its day.
        since = max(since, timezone.now() + time_until(offered.day))
    return None if own.filter(updated_at__gt=since).exists() else offered
