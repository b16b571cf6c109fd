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
from solver.advice.antiwordle_reviews import compared
from solver.advice.asking import antiwordle_suggestions, demands, ranked, search
from solver.advice.clues import Clues, check
from solver.advice.source import Source
from solver.engine.rows import is_over
from solver.engine.strategy import Pick, write_row
from solver.site.queue import BusyError
from solver.site.searches import if_cached, in_turn, site_source
from solver.views import example
from solver.views.address import Address

WORDS_PER_PAGE, OPENERS = 20, 6
EXAMPLE = Entry.parse(write_row(example.ROW))


def context(request: Request, address: Address, clues: Clues) -> Context:
    """In the classic order the page comes first, and then asks for a pick that isn't at hand."""
    asked, position = clues.question, clues.position
    waits, is_busy = asked.rank == "survival" or "wait" in address.sent, False
    source = site_source(partial(in_turn, request) if waits else if_cached)
    try:
        picks = search(clues, source)
        pick = _pick(address, clues, picks, source)
    except BusyError:
        picks, pick, is_busy = [], None, True
    order = ranked(clues, picks if asked.rank == "survival" or not clues.rows else [])
    # With no rows every word is legal, and only the best few are worth a look.
    order = order if clues.rows else order[:OPENERS]
    page = Paginator(order.tolist(), WORDS_PER_PAGE).get_page(address.sent.get("page"))
    suggestions = antiwordle_suggestions(clues, page, picks)
    query = address.url_with(address.waiting).partition("?")[2]
    is_example = "example" in address.sent and clues.rows == (example.ROW,) and len(order)
    legal = int(position.legal.sum())
    return demands(clues) | {
        "pinned": [(at + 1, letter) for at, letter in sorted(position.known.pinned.items())],
        "legal": legal,
        "possible": int(clues.possible.sum()),
        "pick": pick,
        "pick_url": f"{reverse('solver:survival-pick')}?{query}",
        "is_busy": is_busy,
        "has_safe_word": position.has_safe_word,
        "unlisted": 0 if asked.everyday or not clues.rows else legal - len(order),
        "page": page,
        "suggestions": [_linked(address, entry) for entry in suggestions],
        # A label that would be on every row says nothing.
        "tags_rare": any(entry.everyday for entry in suggestions),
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
        pick = _pick(address, clues, search(clues, source), source)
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
    context["legal"] = int(clues.position.legal.sum())
    return render(request, "solver/antiwordle.html#late-pick", context)


def _pick(address: Address, clues: Clues, picks: list[Pick], source: Source) -> Context | None:
    if not picks:
        return None
    (pick,) = antiwordle_suggestions(clues, [clues.lexicon.index[picks[0].word]], picks)
    about = _linked(address, pick) | {"is_forced": int(clues.possible.sum()) == 1 and pick.chance}
    if not pick.everyday:
        asked, lexicon = clues.question, clues.lexicon
        strategy = source.survival(lexicon, asked.rules)
        scores = compared(source, strategy, clues.rows, picks, asked.rejected)
        about["is_uncompared"] = not scores
        for word in [word for word in scores if lexicon.everyday[lexicon.index[word]]][:1]:
            gap = round(max(0, scores[pick.word] - scores[word]), 1)
            about["plainer"] = {"word": word, "url": address.url_with(word), "gap": gap}
    return about


def _linked(address: Address, entry: AntiwordleSuggestion) -> Context:
    links = {"url": address.url_with(entry.word), "reject_url": address.url_rejecting(entry.word)}
    return vars(entry) | links
