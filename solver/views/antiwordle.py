"""The advice on the Antiwordle solver's page."""

from functools import partial

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.pasted.rows import BadRowsError, Entry
from game.players.visitors import Request
from game.views.board import Context
from solver.advice.answers import AntiwordleSuggestion
from solver.advice.asking import antiwordle_suggestions, demands, ranked, search
from solver.advice.clues import Clues, check
from solver.engine.rows import is_over
from solver.engine.strategy import Pick, write_row
from solver.site.queue import BusyError
from solver.site.searches import if_cached, in_turn, site_source
from solver.views import example
from solver.views.address import Address

WORDS_PER_PAGE = 20
EXAMPLE = Entry.parse(write_row(example.ROW))


def context(request: Request, address: Address, clues: Clues) -> Context:
    """In the classic order the page comes first, and then asks for a pick that isn't at hand."""
    asked, position = clues.question, clues.position
    waits, is_busy = asked.rank == "survival" or "wait" in address.sent, False
    try:
        picks = search(clues, site_source(partial(in_turn, request) if waits else if_cached))
    except BusyError:
        picks, is_busy = [], True
    order = ranked(clues, picks if asked.rank == "survival" else [])
    page = Paginator(order.tolist(), WORDS_PER_PAGE).get_page(address.sent.get("page"))
    suggestions = antiwordle_suggestions(clues, page, picks)
    query = address.url_with(address.waiting).partition("?")[2]
    is_example = "example" in address.sent and clues.rows == (example.ROW,) and len(order)
    legal = int(position.legal.sum())
    return demands(clues) | {
        "legal": legal,
        "possible": int(clues.possible.sum()),
        "pick": _pick(address, clues, picks),
        "pick_url": f"{reverse('solver:survival-pick')}?{query}",
        "is_busy": is_busy,
        "has_safe_word": position.has_safe_word,
        "unlisted": 0 if asked.everyday else legal - len(order),
        "page": page,
        "suggestions": [_linked(address, entry) for entry in suggestions],
        # A label that would be on every row, or that no other word could escape, says nothing.
        "tags_rare": any(entry.everyday for entry in suggestions),
        "tags_unsafe": any(entry.safe for entry in suggestions),
        "example": is_example and example.worked_example(clues),
    }


@require_safe
def survival_pick(request: Request) -> HttpResponse:
    """Loaded after the counts and the table, so that they never wait for a search."""
    address, source = (
        Address.read("antiwordle", request.GET),
        site_source(partial(in_turn, request)),
    )
    try:
        clues = check(address.question, source)
        pick = _pick(address, clues, search(clues, source))
    except BadRowsError:
        return HttpResponse()  # The page has said what is wrong.
    except BusyError:
        return render(
            request, "solver/antiwordle.html#busy-pick", {"again": request.get_full_path()}
        )
    if is_over(clues.rows):
        return HttpResponse()
    context: Context = {"pick": pick, "has_safe_word": clues.position.has_safe_word}
    context |= {"played": len(clues.rows), "waiting": address.waiting}
    return render(request, "solver/antiwordle.html#late-pick", context)


def _pick(address: Address, clues: Clues, picks: list[Pick]) -> Context | None:
    if not picks:
        return None
    (pick,) = antiwordle_suggestions(clues, [clues.lexicon.index[picks[0].word]], picks)
    return _linked(address, pick) | {
        "legal_left": round(clues.position.legal_left(pick.word)),
        "is_forced": int(clues.possible.sum()) == 1 and pick.chance,
    }


def _linked(address: Address, entry: AntiwordleSuggestion) -> Context:
    links = {"url": address.url_with(entry.word), "reject_url": address.url_rejecting(entry.word)}
    return vars(entry) | links
