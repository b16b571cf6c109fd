"""A solver's page, and its JSON."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django_htmx.http import push_url, replace_url

from game.pasted.rows import BadRowsError
from game.players.visitors import Request
from game.rules.scoring import Mark
from game.stats.choices import DEFAULT_LENGTH
from game.views.table import Context
from solver.forms import POOL_CHOICES
from solver.views import memory
from solver.views.address import Addresses, rows_in
from solver.views.adviser import Adviser
from solver.views.editor import WaitingRow, editor_rows, is_uncoloured
from solver.views.query import Query


def api(adviser: Adviser[Any]) -> HttpResponse:
    try:
        return JsonResponse(adviser.analysis.answer())
    except BadRowsError as error:
        body = {"error": str(error), "rows": error.rows}
        fix = {"fix": str(error.fix)} if error.fix else {}
        return JsonResponse(body | fix, status=HTTPStatus.BAD_REQUEST)


def page(
    request: Request, asked: Query, advise: Callable[[Request, Query], Adviser[Any]]
) -> HttpResponse:
    if asked.is_blank:
        return _render(
            advise(request, replace(asked, sent=memory.first_query(request, asked.solver)))
        )
    if not asked.is_from_the_form:
        sent = memory.with_spoilers_chosen(request, asked.solver, asked.sent)
        response = _at_address(advise(request, replace(asked, sent=sent)), request.get_full_path())
        if "spoilers" in asked.sent:
            memory.remember_spoilers(response, asked.solver, sent)
        return response
    try:
        asked = asked.with_pasted_grid()
    except BadRowsError as error:
        return _render(advise(request, asked), error)
    address = Addresses(asked).address(asked.entries, next=[asked.waiting])
    adviser = advise(request, replace(asked, sent=address))
    url = adviser.addresses.url(address)
    response = _at_address(adviser, url) if request.htmx else redirect(url)
    memory.remember(response, asked.solver, address)
    return response


def _at_address(adviser: Adviser[Any], url: str) -> HttpResponse:
    """Back goes a row at a time, and so never to a row that is half coloured."""
    response, htmx = _render(adviser), adviser.request.htmx
    is_new_step = rows_in(url) != rows_in(htmx.current_url or "")
    return (push_url if is_new_step else replace_url)(response, url) if htmx else response


def _render(adviser: Adviser[Any], error: BadRowsError | None = None) -> HttpResponse:
    request, advice = adviser.request, {}
    try:
        advice = {} if error else adviser.for_page()
    except BadRowsError as fault:
        error = fault
    context = advice | _frame(adviser, advice, error) | adviser.page_extras()
    if request.htmx:
        part = "solver" if request.htmx.target == "solver" else "update"
        return render(request, f"solver/solver.html#{part}", context)
    status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
    return render(request, context["solver_template"], context, status=status)


def _frame(adviser: Adviser[Any], advice: Context, error: BadRowsError | None) -> Context:
    """The rows, the options and the links, which are shown with advice or without."""
    asked, addresses, waiting = adviser.asked, adviser.addresses, advice.get("waiting")
    entries, length = asked.entries, asked.length
    if not waiting and len(asked.waiting) == length and asked.waiting.isalpha():
        waiting = WaitingRow.unforeseen(asked.waiting)
    address = addresses.address(
        entries, next=[asked.waiting] if waiting else [], reveal=[asked.sent.get("reveal", "")]
    )
    editor = editor_rows(
        entries, advice.get("steps", []), length, adviser.analysis.mark_names, waiting
    )
    context = {
        "error": error,
        "is_uncoloured": error and is_uncoloured(entries, error.rows, length),
        "solver_template": f"solver/{asked.solver}.html",
        "options": asked.options,
        "pools": POOL_CHOICES,
        "length": length,
        "mark_names": adviser.analysis.mark_names,
        "seated_name": adviser.analysis.mark_names[Mark.SEATED],
        "address": address,
        "own_url": addresses.url(address),
        "editor": editor,
        "blank_url": addresses.url_of([]),
        "example_url": addresses.url_of([adviser.example], example=["on"], length=[], rejected=[]),
        "example_row": editor_rows(
            [adviser.example], [], DEFAULT_LENGTH, adviser.analysis.mark_names
        )[0],
        "rejections": addresses.rejections(),
        "undo": addresses.undo(),
        "waiting": waiting,
        "grid": asked.sent.get("grid", ""),
    }
    if error and error.fix:
        fixed = [error.fix if n in error.rows else entry for n, entry in enumerate(entries, 1)]
        context["fix_url"] = addresses.url_of(fixed, next=[asked.waiting])
    if waiting:
        context["reject_url"] = addresses.url_rejecting(asked.waiting)
    elif entries and len(entries[-1].word) == length:
        context["reject_url"] = addresses.url_rejecting_the_last_row()
    return context
