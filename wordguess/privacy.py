"""The privacy page, which says what the live settings make true."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players.middleware import ZONE_COOKIE
from game.players.visitors import DEVICE_COOKIE, GUEST_COOKIE
from game.sharing import invitations
from game.views.word_guess import INTRO_COOKIE
from solver.views.memory import REMEMBERED

_DAY = 24 * 60 * 60
# What the site's scripts give their own cookies.
_SCRIPT_DAYS = 400


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {
        "cookies": _cookies(),
        "days_kept": settings.SESSION_COOKIE_AGE // _DAY,
        "daily_backups": settings.DAILY_BACKUPS,
        "sends_mail": settings.SENDS_MAIL,
        "has_limits": settings.RATE_LIMIT,
        "lockout_minutes": settings.AXES_COOLOFF_TIME.seconds // 60,
    }
    return render(request, "privacy.html", context)


def _cookies() -> list[tuple[list[str], str, int]]:
    """Their names, what they are for, and the days that they last, if any."""
    days = settings.SESSION_COOKIE_AGE // _DAY
    for_solvers = [f"{solver}_{option}" for solver, (option, _) in REMEMBERED.items()]
    for_solvers.append("wordle_spoilers")
    return [
        ([GUEST_COOKIE], _("A random code, by which this browser finds its record"), days),
        ([DEVICE_COOKIE], _("Keeps a shared tablet’s list of pupils after a sign-out"), days),
        ([settings.SESSION_COOKIE_NAME], _("Keeps you signed in"), days),
        (
            [settings.CSRF_COOKIE_NAME],
            _("Stops other sites sending forms as you"),
            settings.CSRF_COOKIE_AGE // _DAY,
        ),
        ([ZONE_COOKIE], _("Your time zone, so that the day turns at your midnight"), _SCRIPT_DAYS),
        ([INTRO_COOKIE], _("That you have seen how to play"), _SCRIPT_DAYS),
        (for_solvers, _("The options that you last chose in a solver"), days),
        (
            [invitations.COOKIE],
            _("A friend’s challenge that you opened"),
            invitations.SECONDS_KEPT // _DAY,
        ),
        (["messages"], _("A notice for the next page"), 0),
    ]
