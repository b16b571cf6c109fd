"""A solver's page, and its JSON. Their routes name the solver."""

from dataclasses import replace
from functools import partial
from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import push_url, replace_url

from game.choices import DEFAULT_LENGTH
from game.errors import TooManyError
from game.pasted.rows import BadRowsError
from game.players.models import LENGTH_CHOICES
from game.players.visitors import Request
from game.views.board import Context
from game.words.languages import LANGUAGE_CHOICES
from game.words.series import series_of
from solver.advice.asking import answer, search
from solver.advice.clues import Clues, check
from solver.advice.question import OPTIONS, POOLS, seated_letter
from solver.antiwordle.rules import Rules
from solver.engine.rows import is_over
from solver.site.searches import in_turn, site_source
from solver.views import antiwordle, editing, memory, wordle
from solver.views.address import Address, rows_in
from solver.views.editor import WaitingRow, editor_rows, is_uncoloured

SHOWN_ANSWERS = 300


@require_safe
def api(request: Request, solver: str) -> HttpResponse:
    question = Address.read(solver, request.GET).question
    source = site_source(partial(in_turn, request))
    try:
        clues = check(question, source)
    except BadRowsError as error:
        fix = {"fix": str(error.fix)} if error.fix else {}
        body = {"error": error.english, "code": error.code, "rows": error.rows, **fix}
        return JsonResponse(body, status=HTTPStatus.BAD_REQUEST)
    try:
        picks = search(clues, source)
    except TooManyError:  # A limit, or a busy queue.
        if solver == "wordle" or question.rank == "survival":
            raise
        picks = []  # The classic order needs no search, so it is given all the same.
    return JsonResponse(answer(clues, picks).as_json())


@require_safe
def page(request: Request, solver: str) -> HttpResponse:
    sent = request.GET
    if sent.keys() & editing.FORM_FIELDS:
        return _take_the_form(request, Address.read(solver, sent))
    if not sent.keys() & {"row", "next", "page", "rejected", *OPTIONS[solver]}:
        return _render(request, Address.read(solver, memory.first_query(request, solver)))
    address = Address.read(solver, memory.with_spoilers_chosen(request, solver, sent))
    response = _at_url(request, address, request.get_full_path())
    if "spoilers" in sent:
        memory.remember_spoilers(response, solver, sent)
    return response


def _take_the_form(request: Request, edited: Address) -> HttpResponse:
    """Leads to the address of what the row editor sent."""
    try:
        edited = edited.with_pasted_grid()
    except BadRowsError as error:
        return _render(request, edited, error)
    solver, url = edited.question.solver, edited.url_with(edited.waiting)
    query = edited.query(edited.question.entries, next=[edited.waiting])
    response = _at_url(request, Address.read(solver, query), url) if request.htmx else redirect(url)
    memory.remember(response, solver, query)
    return response


def _at_url(request: Request, address: Address, url: str) -> HttpResponse:
    """Back goes a row at a time, and so never to a row that is half coloured."""
    response, htmx = _render(request, address), request.htmx
    is_new_step = rows_in(url) != rows_in(htmx.current_url or "")
    return (push_url if is_new_step else replace_url)(response, url) if htmx else response


def _render(request: Request, address: Address, error: BadRowsError | None = None) -> HttpResponse:
    try:
        advice = {} if error else _advice(request, address, check(address.question, site_source()))
    except BadRowsError as fault:
        advice, error = {}, fault
    context = advice | _frame(address, advice, error)
    if request.htmx:
        part = "solver" if request.htmx.target == "solver" else "update"
        return render(request, f"solver/solver.html#{part}", context)
    status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
    return render(request, context["solver_template"], context, status=status)


def _advice(request: Request, address: Address, clues: Clues) -> Context:
    rows, lexicon = clues.rows, clues.lexicon
    context: Context = {"steps": _steps(clues), "played": len(rows)}
    if is_over(rows):
        return context | {"found": rows[-1].word}
    if address.waiting in lexicon.index:
        context["waiting"] = WaitingRow.of(address.waiting, lexicon, clues.fitting)
    others = clues.fitting & ~clues.possible
    own = wordle.context if clues.question.solver == "wordle" else antiwordle.context
    return (
        own(request, address, clues)
        | context
        | {
            "remark": " ".join(map(str, clues.remarks)),
            "answers": clues.spell_out(clues.possible, SHOWN_ANSWERS),
            "less_likely": [
                *clues.spell_out(others & lexicon.everyday),
                *clues.spell_out(others & ~lexicon.everyday),
            ],
        }
    )


def _steps(clues: Clues) -> list[Context]:
    """What each row did to the counts, as (name, before, after), and anything odd about it."""
    stages = [replace(clues, rows=clues.rows[:end]) for end in range(len(clues.rows) + 1)]
    counts = {"possible": [int(stage.possible.sum()) for stage in stages]}
    if clues.question.solver == "antiwordle":
        counts = {"legal": [int(stage.position.legal.sum()) for stage in stages]} | counts
    return [
        {
            "changes": [(name, *n[at : at + 2]) for name, n in counts.items() if not row.is_exact],
            "note": clues.row_note(at),
        }
        for at, row in enumerate(clues.rows)
    ]


def _frame(address: Address, advice: Context, error: BadRowsError | None) -> Context:
    """The rows, the options and the links, which are shown with advice or without."""
    asked, waiting = address.question, advice.get("waiting")
    entries, length, names = asked.entries, asked.length, asked.mark_names
    if not waiting and len(address.waiting) == length and address.waiting.isalpha():
        waiting = WaitingRow.unforeseen(address.waiting)
    here = {
        "next": [address.waiting] if waiting else [],
        "reveal": [address.sent.get("reveal", "")],
    }
    example = wordle.EXAMPLE if asked.solver == "wordle" else antiwordle.EXAMPLE
    played = {"guesses": "\n".join(map(str, entries)), "pool": asked.pool}
    if asked.language != "en":
        played["language"] = asked.language
    context = {
        "error": error,
        "is_uncoloured": error and is_uncoloured(entries, error.rows, length),
        "solver_template": f"solver/{asked.solver}.html",
        "options": asked,
        "rules": asked.rules,
        "all_rules": list(Rules),
        "pools": POOLS.items(),
        "length": length,
        "length_choices": LENGTH_CHOICES,
        "languages": LANGUAGE_CHOICES,
        "mark_names": names,
        "seated_letter": seated_letter(asked.solver),
        "address": address.query(entries, **here),
        "own_url": address.url_of(entries, **here),
        "editor": editor_rows(entries, advice.get("steps", []), length, names, waiting),
        "blank_url": address.url_of([]),
        "example_url": address.url_of(
            [example], example=["on"], length=[], language=[], rejected=[]
        ),
        "example_word": series_of(DEFAULT_LENGTH, asked.language).answer(1)
        if asked.language != "en"
        else example.word,
        "example_row": editor_rows([example], [], DEFAULT_LENGTH, names)[0],
        "review_query": urlencode(played | ({"hard": "on"} if asked.hard else {}), safe=":"),
        "rejections": address.rejections(),
        "undo": address.undo(),
        "waiting": waiting,
        "grid": address.sent.get("grid", ""),
    }
    if error and error.fix:
        fixed = [error.fix if n in error.rows else entry for n, entry in enumerate(entries, 1)]
        context["fix_url"] = address.url_of(fixed, next=[address.waiting])
    if waiting:
        context["reject_url"] = address.url_rejecting(address.waiting)
    elif entries and len(entries[-1].word) == length:
        context["reject_url"] = address.url_rejecting_the_last_row()
    return context
