"""Who is playing, and in which time zone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject, cached_property
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from game import limits
from game.stats.choices import LENGTHS
from game.stats.lookups import rows_where
from game.stats.models import Player

# Signing in changes the session's key, so a guest is tied to a value inside the session.
GUEST_KEY = "guest"
ZONE_COOKIE = "tz"


class Request(HttpRequest):
    """A request that has been through the middleware."""

    htmx: HtmxDetails
    visitor: "Visitor"


class Visitor:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request

    @cached_property
    def player(self) -> Player:
        """Unsaved for someone who has only looked, so that a GET writes no rows."""
        user = self.request.user
        if user.is_authenticated:
            return getattr(user, "player", None) or Player(user=user)
        return stored_guest(self.request) or Player()

    @contextmanager
    def acting(self) -> Iterator[Player]:
        """For a block that may save the player: a new guest is remembered if it succeeds."""
        player = self.player
        is_new_guest = not player.pk and not player.user_id
        if is_new_guest:
            limits.count(limits.NEW_GUESTS, self.request)
        try:
            yield player
        except Exception:
            del self.player  # It may hold the id of a row that was rolled back.
            raise
        if is_new_guest and player.pk:
            self.request.session[GUEST_KEY] = player.pk

    def renew_session(self) -> None:
        """Push back the session's expiry, at most once a day: it is a guest's only key."""
        today = timezone.localdate().isoformat()
        if self.request.session.get("renewed") != today:
            self.request.session["renewed"] = today


def stored_guest(request: HttpRequest) -> Player | None:
    guest_id = request.session.get(GUEST_KEY)
    guests = rows_where(Player, id=guest_id) if guest_id else ()
    return next((guest for guest in guests if not guest.user_id), None)


def route_of(request: HttpRequest) -> str:
    """The name of the route that the request took, such as `game:home`."""
    return request.resolver_match.view_name if request.resolver_match else ""


def safe_next(request: HttpRequest) -> str:
    """The request's `next`, if that is a path on this site."""
    target = request.POST.get("next") or request.GET.get("next", "")
    is_path = target.startswith("/") and target.isprintable() and len(target) < 2000
    return target if is_path and url_has_allowed_host_and_scheme(target, None) else ""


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
            return get_response(request)

    return middleware


def template_context(request: Request) -> dict[str, object]:
    return {
        "player": SimpleLazyObject(lambda: request.visitor.player),
        "today": timezone.localdate,
        "word_lengths": LENGTHS,
    }
