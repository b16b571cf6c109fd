"""How django-axes counts failed sign-ins, and what it answers."""

from http import HTTPStatus
from math import ceil
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.web import limits
from wordguess.accounts.models import User, fold
from wordguess.errors import Link, retry_later
from wordguess.hosting import proxies


class FormlessHandler(AxesDatabaseHandler):
    def user_login_failed(
        self, sender: Any, credentials: dict[str, Any], request: Any = None, **signal: Any
    ) -> None:
        """django-axes stores whatever fields a request has, so it is shown none."""
        fields = request.GET, request.POST
        request.GET = request.POST = QueryDict()
        try:
            super().user_login_failed(sender, credentials, request, **signal)
        finally:
            request.GET, request.POST = fields


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return _counted_as(str((credentials or request.POST).get("username") or ""))


def _counted_as(username: str) -> str:
    """The same however it is written, and scrambled, because people type passwords there too."""
    return salted_hmac("lockout", fold(username), algorithm="sha256").hexdigest()


def client_network(request: HttpRequest) -> str | None:
    return limits.asker_of(request) or None


def forget_failures(user: User) -> None:
    AccessAttempt.objects.filter(username=_counted_as(user.username)).delete()


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    seconds = _seconds_left(request, attempted_username(request, details[-1] if details else None))
    message = _("Too many wrong passwords for this username.")
    message = f"{message} {limits.when_to_retry(seconds)} {proxies.advice(request)}".strip()
    label = _("Reset your password") if settings.SENDS_MAIL else _("How to get a new password")
    way_on = Link(label, reverse("password_reset"))
    status = HTTPStatus.TOO_MANY_REQUESTS
    return retry_later(request, status, _("Sign-in is paused"), message, seconds, way_on=way_on)


def _seconds_left(request: HttpRequest, username: str) -> int:
    """Until enough of the failures, which are kept for each browser, have lapsed."""
    failures = 0
    attempts = AccessAttempt.objects.filter(username=username, ip_address=client_network(request))
    for attempt in attempts.order_by("-attempt_time"):
        failures += attempt.failures_since_start
        if failures >= settings.AXES_FAILURE_LIMIT:
            left = attempt.attempt_time + settings.AXES_COOLOFF_TIME - timezone.now()
            return max(1, ceil(left.total_seconds()))
    return 1
