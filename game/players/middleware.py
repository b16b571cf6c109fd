"""Gives each request its visitor and their time zone, and each template its player."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from game.players.visitors import Request, Visitor

ZONE_COOKIE = "tz"


@cache
def _zones() -> frozenset[str]:
    return frozenset(available_timezones())


def visitor_middleware(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    def middleware(request: Request) -> HttpResponse:
        request.visitor = Visitor(request)
        zone = request.COOKIES.get(ZONE_COOKIE)
        with timezone.override(zone if zone in _zones() else None):
            response = get_response(request)
            request.visitor.finish(response)
        return response

    return middleware


def template_context(request: Request) -> dict[str, object]:
    return {
        "player": SimpleLazyObject(lambda: request.visitor.player),
        "other_browsers": cache(lambda: request.visitor.other_browsers().count()),
        "today": timezone.localdate,
        "takes_sign_ups": settings.SIGN_UPS,
        "plays_together": settings.PLAY_TOGETHER,
    }
