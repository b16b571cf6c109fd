"""What groups and word sets have in common: a switch, a link to hand out, and a live part."""

from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache, wraps
from hashlib import sha256
from http import HTTPStatus
from typing import Any

import segno
from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.safestring import SafeString

from game.sharing import absolute_url
from game.visitors import Request

# The same form within this time was sent twice.
DOUBLE_SEND = timedelta(minutes=1)


def check_switch() -> None:
    if not settings.PLAY_TOGETHER:
        raise Http404


def together(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A view that is there only while the host allows groups and word sets."""

    @wraps(view)
    def switched(*args: Any, **kwargs: Any) -> HttpResponse:
        check_switch()
        return view(*args, **kwargs)

    return switched


def handout(request: Request, path: str) -> dict[str, str]:
    link = absolute_url(request, path)
    return {"link": link, "qr_code": _qr_code(link)}


@lru_cache(maxsize=256)
def _qr_code(link: str) -> SafeString:
    """Dark on white in either theme, because cameras look for that."""
    return SafeString(segno.make(link).svg_inline(light="#fff", omitsize=True, border=3))


def fingerprint(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def unchanged(request: Request, state: str) -> HttpResponse | None:
    """The whole reply to a poll that has seen this state already."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if request.GET.get("seen") == state else None
