"""Error pages in the site's look. Those for the site's own faults need no database."""

import errno
import sys
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import quote, urlsplit, urlunsplit

from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from game.errors import MissingError, RefusedError, TooManyError
from game.players.visitors import PlayerChangedError
from game.sentences import say
from game.web.addresses import absolute_url, route_of, safe_next
from solver.site.queue import BusyError
from wordguess.hosting import proxies

# The fields that an error page offers to send again: a move, and never a password.
MOVE_FIELDS = ("guess", "row", "player")
# For the JSON. Python's own names for some statuses differ between its versions.
CODES = {
    400: "bad_request",
    403: "forbidden",
    404: "not_found",
    413: "too_large",
    414: "address_too_long",
    422: "refused",
    429: "try_later",
    500: "server_error",
    503: "unavailable",
}
OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE)


class Link(NamedTuple):
    label: str
    url: str


def speaks_json(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def error_response(
    request: HttpRequest, status: HTTPStatus, title: object, message: str, **extra: object
) -> HttpResponse:
    if speaks_json(request):
        return JsonResponse({"error": message, "code": CODES[status]}, status=status)
    if request.headers.get("HX-Request"):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    context = {"status": status.value, "title": title, "message": message, **extra}
    # With the player's own theme and menu, unless the site is failing or hasn't met them yet.
    is_met = hasattr(request, "visitor") and status < HTTPStatus.INTERNAL_SERVER_ERROR
    page = render_to_string("error.html", context, request if is_met else None)
    return HttpResponse(page, status=status)


def retry_later(
    request: HttpRequest,
    status: HTTPStatus,
    title: str,
    message: str,
    seconds: int,
    **extra: object,
) -> HttpResponse:
    """An error that will pass. A move sent by a plain form is kept, ready to send again."""
    move = {name: request.POST[name] for name in MOVE_FIELDS if name in request.POST}
    retry = {"move": move, "action": request.get_full_path(), "csrf_token": get_token(request)}
    response = error_response(
        request, status, title, message, **extra | (retry if "row" in move else {})
    )
    response["Retry-After"] = seconds
    return response


class ErrorPagesMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, MissingError) and error.may_be_theirs:
            return not_theirs(request, error.title, str(error), is_news=True)
        if isinstance(error, MissingError):
            status = HTTPStatus.NOT_FOUND
            return error_response(request, status, error.title, str(error), is_news=True)
        if isinstance(error, BusyError):
            return wait_for_the_solver(request, error)
        if isinstance(error, TooManyError):
            status = HTTPStatus.TOO_MANY_REQUESTS
            message = f"{error} {proxies.advice(request)}".strip()
            return retry_later(request, status, _("One moment"), message, error.seconds)
        if isinstance(error, RefusedError):
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            return error_response(request, status, _("That can’t be done"), str(error))
        if isinstance(error, PlayerChangedError):
            title = "" if error.is_usual else _("This page is out of date")
            return lead_back(request, str(error), signed_out=error.signed_out, title=title)
        return None


def lead_back(
    request: HttpRequest, message: str, *, signed_out: bool, title: str = ""
) -> HttpResponse:
    """For a request whose player is no longer the one here."""
    back = urlsplit(request.headers.get("Referer", ""))
    page = urlunsplit(("", "", back.path, back.query, ""))
    if not (page.startswith("/") and url_has_allowed_host_and_scheme(page, None)):
        page = reverse("game:home")
    usual, label, url = (
        say("another_player", "Another player is here"),
        _("Load the page again"),
        page,
    )
    if signed_out:
        usual, label = say("signed_out", "You were signed out"), _("Sign in again")
        url = reverse("login", query={"next": page})
    status = HTTPStatus.FORBIDDEN
    response = error_response(request, status, title or usual, message, way_on=Link(label, url))
    response["X-Way-On"] = f"{iri_to_uri(url)} {quote(label, safe=' ')}"
    return response


def wait_for_the_solver(request: HttpRequest, error: BusyError) -> HttpResponse:
    status, message = HTTPStatus.TOO_MANY_REQUESTS, str(error)
    if not speaks_json(request):
        message = _("The solver is busy with other people’s words. This page will load by itself.")
    response = retry_later(request, status, _("One moment"), message, error.seconds)
    response["Refresh"] = error.seconds
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, SessionInterrupted):
        return session_not_saved(request, exception)
    message = _("The request was malformed.")
    if isinstance(exception, DisallowedHost):
        message = _(
            "This site doesn’t know itself by that host name. Whoever runs it can give it its "
            "address in WORDGUESS_PUBLIC_URL."
        )
    return error_response(request, HTTPStatus.BAD_REQUEST, _("That request didn’t work"), message)


def session_not_saved(request: HttpRequest, error: SessionInterrupted) -> HttpResponse:
    """Django raises the same error for a failing database as for a session that was just ended."""
    update_error = error.__context__
    if update_error and isinstance(update_error.__context__, OperationalError):
        return unavailable(request)
    return lead_back(request, _("You were signed out while this was on its way."), signed_out=True)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("You don’t have permission to open this page.")
    return error_response(request, HTTPStatus.FORBIDDEN, _("Not allowed"), message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Signing in changes the token, so this is how the same form looks when it is sent again.
    if route_of(request) in ("login", "signup") and request.user.is_authenticated:
        return redirect(safe_next(request) or "game:home")
    return error_response(
        request, HTTPStatus.FORBIDDEN, _("That form was refused"), _csrf_cause(request, reason)
    )


def _csrf_cause(request: HttpRequest, reason: str) -> str:
    origin = request.headers.get("Origin", "null")
    if not reason.startswith(("Origin checking failed", "Referer checking failed")):
        return _(
            "The form was out of date, or your browser blocks this site’s cookies, so nothing was "
            "changed. Reload the page that it was on and try again."
        )
    if origin == "null":
        return _(
            "Your browser didn’t say which site the form came from, so nothing was changed. A "
            "privacy extension can cause that, and so can a proxy that sends the header "
            "“Referrer-Policy: no-referrer”."
        )
    origin, site = origin[:60], absolute_url(request, "")
    return _(
        "The form came from {origin}, but this site knows itself as {site}, so nothing was "
        "changed. Whoever runs it can give it its true address in WORDGUESS_PUBLIC_URL."
    ).format(origin=origin, site=site)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is no page at this address, or it belongs to another player.")
    if request.resolver_match:
        return not_theirs(request, _("Page not found"), message)
    return error_response(request, HTTPStatus.NOT_FOUND, _("Page not found"), message)


def not_theirs(request: HttpRequest, title: object, message: str, **extra: object) -> HttpResponse:
    """A private page may be the visitor's own, once they sign in or link this browser."""
    if request.method == "GET" and not speaks_json(request) and not request.user.is_authenticated:
        advice = _("If you can open this on another device, sign in here or link this one to it.")
        message = f"{message} {advice}"
        back = {"next": request.get_full_path()}
        extra["way_on"] = Link(_("Sign in"), reverse("login", query=back))
        extra["other_way"] = Link(_("Link this device"), reverse("devices:link", query=back))
    return error_response(request, HTTPStatus.NOT_FOUND, title, message, **extra)


def unavailable(request: HttpRequest) -> HttpResponse:
    message = say(
        "no_database", "The site can’t use its database just now. Nothing you’ve played is lost."
    )
    return retry_later(request, HTTPStatus.SERVICE_UNAVAILABLE, _("Back shortly"), message, 5)


def server_error(request: HttpRequest) -> HttpResponse:
    """Also sees what middleware raises, such as a session that can't be saved."""
    error = sys.exception()
    if isinstance(error, OperationalError | InterfaceError):
        return unavailable(request)
    if isinstance(error, MemoryError):
        message = _("The site is short of memory just now. Please try again in a moment.")
        return retry_later(request, HTTPStatus.SERVICE_UNAVAILABLE, _("Back shortly"), message, 5)
    if isinstance(error, OSError) and error.errno in OUT_OF_ROOM:
        message = _("The site is out of room just now. Nothing you’ve played is lost.")
        return retry_later(request, HTTPStatus.SERVICE_UNAVAILABLE, _("Back shortly"), message, 60)
    message = _("The site hit an error, and has logged it. Nothing you’ve played is lost.")
    return error_response(request, HTTPStatus.INTERNAL_SERVER_ERROR, _("Our mistake"), message)
