"""What groups and word sets have in common: a switch, and a link to hand out."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.safestring import SafeString

from game.players.visitors import Request
from game.sharing.joining import Joinable
from game.web.addresses import absolute_url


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
    site = urlsplit(link).netloc
    return {"link": link, "qr_code": _qr_code(link), "site": site}


def invitation(request: Request, joinable: Joinable) -> dict[str, str]:
    return handout(request, joinable.invite_url) | {"join_code": joinable.join_code}


@lru_cache(maxsize=256)
def _qr_code(link: str) -> SafeString:
    """Dark on white in either theme, because cameras look for that."""
    return SafeString(segno.make(link).svg_inline(light="#fff", omitsize=True, border=3))
