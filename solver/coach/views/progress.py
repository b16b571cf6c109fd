"""The progress page, which grades a few rounds at a time while it is open."""

from contextlib import suppress
from functools import partial
from statistics import fmean

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.choices import LENGTHS
from game.errors import TooManyError
from game.players.visitors import Request
from game.rules.board import TRIES
from game.views.board import Context
from game.views.record import ROUNDS_PER_PAGE, links_at
from game.web.charts import trend
from game.words.series import series_of
from solver.coach import grading, records
from solver.coach.progress import FOR_CHARTS, FOR_CLAIMS, KINDS, LATEST, Progress, fullest_kind
from solver.lists import shipped
from solver.site.facts import facts_of
from solver.site.searches import review_of

# A page that asks again by itself takes small steps, and a button press takes a larger one.
GRADED_AT_ONCE, GRADED_BY_A_BUTTON = 3, 20
_POOLS = {"daily": "daily", "practice": "game", "kept": "common"}


@require_http_methods(["GET", "HEAD", "POST"])
def progress(request: Request, length: int) -> HttpResponse:
    player, length = request.visitor.player, series_of(length).length
    kind = request.GET.get("kind", "")
    if kind not in KINDS:
        kind = fullest_kind(player, length)
    address = f"{request.path}?kind={kind}"
    read = partial(Progress.of, player, length, kind)
    is_busy = request.method == "POST" and not _grade_some(request, read())
    if request.method == "POST" and not request.htmx:
        return redirect(address)
    context = _context(read(), length, kind) | {"address": address, "is_busy": is_busy}
    if kind == "kept":
        kept = records.kept_by(player).filter(length=length)
        page = Paginator(kept, ROUNDS_PER_PAGE).get_page(request.GET.get("page"))
        context |= {"page": page, "query": request.GET}
    return render(request, "coach/progress.html" + "#findings" * bool(request.htmx), context)


def _grade_some(request: Request, progress: Progress) -> bool:
    """False if the solver had no time for them all."""
    with suppress(TooManyError):
        for played in progress.ungraded[: GRADED_AT_ONCE if request.htmx else GRADED_BY_A_BUTTON]:
            grading.store(
                request.visitor.player, played, review_of(request, grading.game_of(played))
            )
        return True
    return False


def _context(progress: Progress, length: int, kind: str) -> Context:
    skills, tries = progress.skills, progress.tries
    context = links_at(length) | {
        "length": length,
        "lengths": LENGTHS,
        "kind": kind,
        "kinds": KINDS,
        "rounds": len(tries),
        "is_cut": len(tries) + progress.left_out == LATEST,
        "left_out": progress.left_out,
        "other_openers": len(tries) - sum(opener.played for opener in progress.openers),
        "graded": len(progress.grades),
        "enough": {"charts": FOR_CHARTS, "claims": FOR_CLAIMS},
        "halves": progress.halves,
        "habit": progress.habit,
        "openers": _ranked_openers(progress, length, _POOLS[kind]),
    }
    if len(skills) >= FOR_CHARTS:
        context["skill"] = fmean(skills)
        context["skill_chart"] = trend(skills, top=100, bottom=min(50, min(skills) // 10 * 10))
    if len(tries) >= FOR_CHARTS:
        context["tries"] = fmean(tries)
        context["tries_chart"] = trend(tries, top=1, bottom=TRIES + 1)
    return context


def _ranked_openers(progress: Progress, length: int, pool: str) -> list[Context]:
    if not (openers := progress.openers):
        return []
    facts, lexicon = facts_of(length, pool), shipped.review_lexicon(length, pool)
    return [
        record._asdict() | {"rank": facts.opener(lexicon, record.word).rank, "among": facts.guesses}
        for record in openers
    ]
