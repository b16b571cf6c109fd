"""Saying who is playing a set: giving a name, and taking turns in one browser."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from game.custom import entrants
from game.custom.forms import JoinForm
from game.custom.models import SetRound, WordSet
from game.custom.views.playing import CLOSED, about, obstacle, set_at
from game.players.visitors import Request
from game.rules import RefusedError
from game.views.forms import status_of
from game.web import limits


@require_POST
def join(request: Request, token: str, position: int) -> HttpResponse:
    """From the card on a board. It puts the player on the setter's page before they guess."""
    word_set, form = set_at(token), JoinForm(request.POST)
    puzzle = word_set.puzzle(position)
    is_same = "mine" in request.POST
    _enter(
        request,
        word_set,
        form,
        lambda name: entrants.join(word_set, request.visitor, name, is_same_person=is_same),
    )
    if request.htmx:
        context = about(word_set) | {
            "entrant": entrants.here(word_set, request.visitor),
            "fault": form.errors.get("display_name"),
        }
        return render(request, "custom/play.html#joined", context, status=status_of(form))
    return _who(request, word_set, form) if form.errors else redirect(SetRound.url_of(puzzle))


@require_http_methods(["GET", "HEAD", "POST"])
def next_player(request: Request, token: str) -> HttpResponse:
    word_set = set_at(token)
    if request.method != "POST":
        return _who(request, word_set, JoinForm())
    form = JoinForm(request.POST)
    _enter(
        request, word_set, form, lambda name: entrants.next_player(word_set, request.visitor, name)
    )
    return _who(request, word_set, form) if form.errors else redirect(word_set.play_url)


@require_POST
def pick(request: Request, token: str, entrant: int) -> HttpResponse:
    word_set = set_at(token)
    own = word_set.entrants.of(request.visitor.player).filter(is_removed=False)
    entrants.choose(get_object_or_404(own, pk=entrant), request.visitor)
    return redirect(word_set.play_url)


def _enter(
    request: Request, word_set: WordSet, form: JoinForm, enter: Callable[[str], None]
) -> None:
    limits.count(limits.NEW_ENTRANTS, request)
    try:
        if form.is_valid():
            if word_set.is_closed:
                raise RefusedError(CLOSED)
            enter(form.cleaned_data["display_name"])
    except RefusedError as refusal:
        form.add_error("display_name", str(refusal))


def _who(request: Request, word_set: WordSet, form: JoinForm) -> HttpResponse:
    entrant = entrants.here(word_set, request.visitor)
    form.fields["display_name"].widget.attrs["autofocus"] = True
    if not word_set.requires_name:
        form.fields["display_name"].label = "Your name (optional)"
    context = about(word_set) | {
        "form": form,
        "entrant": entrant,
        "earlier": word_set.entrants.of(request.visitor.player).filter(is_removed=False),
        "obstacle": obstacle(request, word_set),
    }
    return render(request, "custom/who.html", context, status=status_of(form))
