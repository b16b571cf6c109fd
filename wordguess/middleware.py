import threading
from collections.abc import Callable
from contextlib import nullcontext
from http import HTTPStatus
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_vary_headers

from game.transfer.reading import MAX_BYTES
from wordguess.errors import error_response

Handler = Callable[[HttpRequest], HttpResponse]


def behind_proxy(get_response: Handler) -> Handler:
    """Take the client's address and scheme from the proxies in front, if any are configured."""
    is_https = settings.PUBLIC_URL.startswith("https:")
    if not settings.PROXIES and not is_https:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        # The site doesn't speak TLS, so an https address means that something in front does.
        scheme = "https" if is_https else meta["wsgi.url_scheme"]
        if settings.PROXIES:
            # Each proxy appends the address that it saw. Anything before those may be forged.
            hops = meta.get("HTTP_X_FORWARDED_FOR", "").split(",")[-settings.PROXIES :]
            meta["REMOTE_ADDR"] = _valid_address(hops[0]) or meta.get("REMOTE_ADDR", "")
            told = meta.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip()
            scheme = told if told in ("http", "https") else scheme
        meta["wsgi.url_scheme"] = scheme
        return get_response(request)

    return middleware


def _valid_address(text: str) -> str | None:
    try:
        return str(ip_address(text.strip().partition("%")[0]))
    except ValueError:
        return None


def private_pages(get_response: Handler) -> Handler:
    """Keep pages out of every cache, so Back shows no stale board or signed-out account."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-store")
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def moves_in_turn(get_response: Handler) -> Handler:
    """On SQLite, a worker takes one move at a time.

    Only one thread can run Python and only one can write. A writer that shares the interpreter
    with other moves keeps the database locked for all of their time too.
    """
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed
    turn = threading.Lock()

    def middleware(request: HttpRequest) -> HttpResponse:
        with turn if request.path.endswith(("/guess/", "/hint/")) else nullcontext():
            return get_response(request)

    return middleware


def keep_newer_session(get_response: Handler) -> Handler:
    """A tab's request may cross with a sign-in, and must not clear the cookie that it brought."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if request.method == "GET" and cookie is not None and not cookie.value:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response

    return middleware


def screen_requests(get_response: Handler) -> Handler:
    """Refuse what is too large before reading it, and NULs, which PostgreSQL can't store."""

    def middleware(request: HttpRequest) -> HttpResponse:
        size, most = request.META.get("CONTENT_LENGTH", ""), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size.isdecimal() and int(size) > most:
            is_import = request.path == reverse("import")
            if not is_import or int(size) > MAX_BYTES + most:
                limit = f"{MAX_BYTES // 2**20} MB" if is_import else f"{most // 2**10} KB"
                message = f"What was sent is over the limit of {limit}, so nothing was changed."
                return error_response(request, HTTPStatus(413), "That is too large", message)
        fields = [*request.GET.lists(), *request.POST.lists()]
        if "\0" in request.path + "".join(name + "".join(values) for name, values in fields):
            message = "The request holds a NUL character, which no field accepts."
            return error_response(request, HTTPStatus.BAD_REQUEST, "That didn’t work", message)
        request.COOKIES = {name: text for name, text in request.COOKIES.items() if "\0" not in text}
        return get_response(request)

    return middleware
