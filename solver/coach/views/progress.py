"""The progress page, which grades a few rounds at a time while it is open."""

from contextlib import suppress
from functools import partial
from statistics import fmean

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.errors import TooManyError
from game.models import Round
from game.players.visitors import Request
from game.rounds import querysets
from game.rules.board import TRIES
from game.views.board import Context
from game.views.record import ROUNDS_PER_PAGE, links_at
from game.web.charts import trend
from game.words.series import SeriesName
from solver.coach import grading, records
from solver.coach.progress import FOR_CHARTS, FOR_CLAIMS, KINDS, LATEST, Progress, fullest_kind
from solver.lists import shipped
from solver.site.facts import facts_of
from solver.site.searches import review_of

# A page that asks again by itself takes small steps, and a button press takes a larger one.
GRADED_AT_ONCE, GRADED_BY_A_BUTTON = 3, 20
_POOLS = {"daily": "daily", "practice": "game", "kept": "common"}


@require_http_methods(["GET", "HEAD", "POST"])
def progress(request: Request, series: SeriesName) -> HttpResponse:
    player, series = request.visitor.player, Round.series(series).name
    kind = request.GET.get("kind", "")
    if kind not in KINDS:
        kind = fullest_kind(player, series)
    address = f"{request.path}?kind={kind}"
    read = partial(Progress.of, player, series, kind)
    is_busy = request.method == "POST" and not _grade_some(request, read())
    if request.method == "POST" and not request.htmx:
        return redirect(address)
    context = _context(read(), series, kind) | {"address": address, "is_busy": is_busy}
    if kind == "kept":
        kept = records.kept_in(player, series)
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


def _context(progress: Progress, series: SeriesName, kind: str) -> Context:
    skills, tries = progress.skills, progress.tries
    context = links_at(series) | {
        "kind": kind,
        "kinds": KINDS if series.language == "en" else querysets.KINDS,
        "rounds": len(tries),
        "is_cut": len(tries) + progress.left_out == LATEST,
        "left_out": progress.left_out,
        "other_openers": len(tries) - sum(opener.played for opener in progress.openers),
        "graded": len(progress.grades),
        "enough": {"charts": FOR_CHARTS, "claims": FOR_CLAIMS},
        "halves": progress.halves,
        "habit": progress.habit,
        "openers": _ranked_openers(progress, series, _POOLS[kind]),
    }
    if len(skills) >= FOR_CHARTS:
        context["skill"] = fmean(skills)
        context["skill_chart"] = trend(skills, top=100, bottom=min(50, min(skills) // 10 * 10))
    if len(tries) >= FOR_CHARTS:
        context["tries"] = fmean(tries)
        context["tries_chart"] = trend(tries, top=1, bottom=TRIES + 1)
    return context


def _ranked_openers(progress: Progress, series: SeriesName, pool: str) -> list[Context]:
    if not (openers := progress.openers):
        return []
    facts, lexicon = (
        facts_of(series, pool),
        shipped.review_lexicon(series.length, pool, series.language),
    )
    return [
        record._asdict() | {"rank": facts.opener(lexicon, record.word).rank, "among": facts.guesses}
        for record in openers
    ]
