"""The setter's pages: making a set, and watching it played."""

from statistics import fmean

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from game.custom import records
from game.custom.forms import WordSetForm
from game.custom.models import SetRound, WordSet
from game.custom.results import Entrant, entrants_of, results_csv
from game.players.visitors import Request
from game.sharing.joining import new_join_code
from game.sharing.watching import seen_rows
from game.stats.writing import writing
from game.views.forms import status_of, stored
from game.views.table import Context
from game.views.together import invitation, together
from game.web import limits
from game.web.polling import fingerprint, unchanged

# The CSV has any more.
SHOWN_PLAYERS = 200
SETS_PER_PAGE = 50


@together
@require_http_methods(["GET", "HEAD", "POST"])
def own_sets(request: Request) -> HttpResponse:
    form = WordSetForm(request.POST if request.method == "POST" else None)
    if word_set := stored(request, form, limits.NEW_SETS, records.make_set):
        return redirect(word_set)
    player = request.visitor.player
    joined = SetRound.objects.of(player).values("word_set")
    others = WordSet.objects.filter(pk__in=joined, setter__isnull=False).order_by("-created_at")
    context = {
        "form": form,
        "page": Paginator(
            WordSet.objects.of(player).order_by("-created_at"), SETS_PER_PAGE
        ).get_page(request.GET.get("page")),
        "address": request.GET,
        # The template gets none of these sets, because each holds its answers.
        "joined": [(str(word_set), word_set.play_url) for word_set in others[:20]],
    }
    return render(request, "custom/sets.html", context, status=status_of(form))


@together
@require_safe
def results(request: Request, pk: int) -> HttpResponse:
    word_set = _own_set(request, pk)
    context = _live_context(request, word_set, _state(word_set))
    return render(request, "custom/results.html", context)


@together
@require_safe
def live(request: Request, pk: int) -> HttpResponse:
    word_set = WordSet.objects.of(request.visitor.player).filter(pk=pk).first()
    if word_set is None:
        return HttpResponseClientRefresh()  # The page says that it is no longer theirs.
    state = _state(word_set)
    return unchanged(request, state) or render(
        request, "custom/results.html#update", _live_context(request, word_set, state)
    )


@together
@require_safe
def download(request: Request, pk: int) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"word-set-{pk}.csv")}
    # Without the mark, Excel misreads names that aren't ASCII.
    text = results_csv(_own_set(request, pk)).encode("utf-8-sig")
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)


@together
@require_POST
def close(request: Request, pk: int) -> HttpResponse:
    word_set = _own_set(request, pk)
    with writing(request.visitor.player):
        WordSet.objects.filter(pk=pk).update(is_closed=request.POST.get("closed") != "off")
    return redirect(word_set)


@together
@require_POST
def renew_code(request: Request, pk: int) -> HttpResponse:
    word_set = _own_set(request, pk)
    with writing(request.visitor.player):
        shown = request.POST.get("code", word_set.join_code)
        WordSet.objects.filter(pk=pk, join_code=shown).update(join_code=new_join_code())
    messages.info(request, "There is a new code, and the old one no longer works.")
    return redirect(word_set)


@together
@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    # Sent twice, it finds nobody's set.
    if WordSet.objects.filter(pk=pk, setter__isnull=False).exists():
        with writing(request.visitor.player):
            WordSet.objects.filter(pk=_own_set(request, pk).pk).withdraw()
    messages.info(request, "The set is deleted, and its link no longer works.")
    return redirect("custom:own")


def _own_set(request: Request, pk: int) -> WordSet:
    return get_object_or_404(WordSet.objects.of(request.visitor.player), pk=pk)


def _state(word_set: WordSet) -> str:
    players = word_set.rounds.values_list("player__display_name", "player")
    moves = list(players.annotate(Max("updated_at"), Count("pk")).order_by("player"))
    return fingerprint(word_set.join_code, moves)


def _live_context(request: Request, word_set: WordSet, state: str) -> Context:
    """It may be on a projector, so it has no letter until the setter asks."""
    with_letters, entrants = "letters" in request.GET, entrants_of(word_set)
    positions = range(1, len(word_set.words) + 1)
    return invitation(request, word_set) | {
        "set_id": word_set.pk,
        "title": str(word_set),
        "clue": word_set.clue,
        "is_closed": word_set.is_closed,
        "with_letters": with_letters,
        "state": state,
        "size": len(entrants),
        "words": [
            {"word": word_set.word(position) if with_letters else "", **_tally(entrants, position)}
            for position in positions
        ],
        "players": [
            {
                "name": entrant.name,
                "position": entrant.latest.position,
                "outcome": _outcome(entrant.latest),
                "rows": seen_rows(entrant.latest.board.rows, with_letters=with_letters),
                "scores": [_score(entrant.rounds.get(position)) for position in positions],
                "solved": sum(played.won for played in entrant.rounds.values()),
            }
            for entrant in entrants[:SHOWN_PLAYERS]
        ],
    }


def _tally(entrants: list[Entrant], position: int) -> Context:
    rounds = [entrant.rounds[position] for entrant in entrants if position in entrant.rounds]
    wins = [played.tries for played in rounds if played.won]
    finished = sum(played.is_finished for played in rounds)
    return {"finished": finished, "solved": len(wins), "mean": fmean(wins) if wins else None}


def _outcome(played: SetRound) -> str:
    if played.is_finished:
        return f"Solved in {played.tries}" if played.won else "Missed it"
    return "Playing" if played.tries else "Ready"


def _score(played: SetRound | None) -> str:
    if played is None or not played.is_finished:
        return "…" if played and played.tries else ""
    return str(played.tries) if played.won else "X"
