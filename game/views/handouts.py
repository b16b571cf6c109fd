"""A link to hand out, with its QR code."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.utils.safestring import SafeString

from game.players.visitors import Request
from game.sharing.joining import Joinable
from game.web.addresses import absolute_url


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
