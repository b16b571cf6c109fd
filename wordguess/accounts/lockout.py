"""How django-axes counts failed sign-ins, and what it answers."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from wordguess.accounts.models import fold
from wordguess.errors import retry_later


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Folded, or each way of writing a name would have attempts of its own."""
    typed = (credentials or request.POST).get("username") or ""
    return fold(str(typed))[:150].replace("\0", "")


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = f"Too many wrong passwords for this username. Try again in {seconds // 60} minutes."
    return retry_later(request, HTTPStatus.TOO_MANY_REQUESTS, "Sign-in is paused", message, seconds)
