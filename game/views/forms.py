"""What views do with a form."""

from collections.abc import Callable
from datetime import datetime
from http import HTTPStatus
from typing import TypeVar

from django.forms import BaseForm, DateTimeField, ValidationError

from game.players.visitors import Request
from game.rules import RefusedError
from game.web import limits

T = TypeVar("T")


def stored(
    request: Request,
    form: BaseForm,
    limit: limits.Limit,
    store: Callable[..., T],
    field: str | None = None,
) -> T | None:
    """What `store` makes of the player and a valid form's data. A refusal becomes its error."""
    if form.is_bound:
        limits.count(limit, request)
    if not form.is_valid():
        return None
    try:
        with request.visitor.acting() as player:
            made = store(player, **form.cleaned_data)
    except RefusedError as refusal:
        form.add_error(field, str(refusal))
        return None
    return made


def status_of(form: BaseForm) -> HTTPStatus:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def shown_at(request: Request) -> datetime | None:
    """When the form was shown. What was stored since then may be its own first sending."""
    try:
        moment: datetime = DateTimeField().clean(request.POST.get("shown_at"))
    except (ValidationError, OverflowError):
        return None
    return moment
