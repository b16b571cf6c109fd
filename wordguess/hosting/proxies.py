"""What the reverse proxies in front of the site say about a request."""

import logging
import re
from collections.abc import Callable
from functools import cache
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.sentences import Sentence

logger = logging.getLogger(__name__)
Handler = Callable[[HttpRequest], HttpResponse]

SIGNS = {"HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_X_REAL_IP", "HTTP_FORWARDED"}
UNDECLARED = Sentence(
    "undeclared_proxy",
    "This site seems to be behind a proxy, and so takes all of its visitors for one. "
    "Whoever runs it can mend that by setting WORDGUESS_PROXIES.",
)
# Some proxies add the client's port: 192.0.2.1:51234, or [2001:db8::1]:51234.
_WITH_A_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


def behind_proxy(get_response: Handler) -> Handler:
    """Take the client's address and scheme from the proxies that the host has declared."""

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        # The site doesn't speak TLS, so an https address means that something in front does.
        scheme = "https" if _is_https() else meta["wsgi.url_scheme"]
        if settings.PROXIES:
            # Each proxy appends the address that it saw. Anything before those may be forged.
            hops = meta.get("HTTP_X_FORWARDED_FOR", "").split(",")[-settings.PROXIES :]
            meta["REMOTE_ADDR"] = _address_in(hops[0].strip()) or meta.get("REMOTE_ADDR", "")
            told = meta.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip()
            scheme = told if told in ("http", "https") else scheme
        elif advice(request):
            _log_once()
        meta["wsgi.url_scheme"] = scheme
        return get_response(request)

    return middleware


def advice(request: HttpRequest) -> str:
    """An undeclared proxy is never trusted, because anyone can send its headers."""
    is_proxied = _is_https() or any(sign in request.META for sign in SIGNS)
    return str(UNDECLARED) if is_proxied and not settings.PROXIES else ""


def _is_https() -> bool:
    return bool(settings.PUBLIC_URL.startswith("https:"))


@cache
def _log_once() -> None:
    logger.warning(UNDECLARED.english)


def _address_in(hop: str) -> str | None:
    if with_a_port := _WITH_A_PORT.fullmatch(hop):
        hop = with_a_port[1] or with_a_port[2] or ""
    try:
        return str(ip_address(hop.partition("%")[0]))
    except ValueError:
        return None
