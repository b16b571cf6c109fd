from hashlib import sha256
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse


def fingerprint(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def unchanged(request: HttpRequest, state: str) -> HttpResponse | None:
    """The whole reply to a poll that has seen this state already."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if request.GET.get("seen") == state else None
