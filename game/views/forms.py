"""What views do with a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from http import HTTPStatus
from typing import Any

from django.forms import BaseForm, DateTimeField, ValidationError
from django.http import HttpResponse
from django.shortcuts import render

from game.errors import RefusedError
from game.players.visitors import Request


@contextmanager
def reporting(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """A refusal ends the block, and becomes the form's error."""
    try:
        yield
    except RefusedError as refusal:
        form.add_error(field, str(refusal))


def refused(request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, template, context, status=HTTPStatus.UNPROCESSABLE_ENTITY)


def status_of(form: BaseForm) -> HTTPStatus:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def shown_at(request: Request) -> datetime | None:
    """When the form was shown. What was stored since then may be its own first sending."""
    try:
        moment: datetime = DateTimeField().clean(request.POST.get("shown_at"))
    except (ValidationError, OverflowError):
        return None
    return moment


def csv_separator(request: Request) -> str:
    """Where decimals are written with a comma, spreadsheets expect a semicolon."""
    return ";" if request.GET.get("separator", "").lower() == "semicolon" else ","
