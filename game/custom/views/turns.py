"""Saying who is playing a set: giving a name, and going on under one."""

import unicodedata
from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.custom import entrants, turns
from game.custom.forms import JoinForm
from game.custom.models import SetEntrant, SetRound, WordSet
from game.custom.views.access import CLOSED, about, obstacle, set_at
from game.custom.views.playing import next_word
from game.errors import RefusedError, TooManyError
from game.players.visitors import Request
from game.views.forms import status_of
from game.web import limits

WRONG_DIGITS = gettext_lazy(
    "That isn’t {name}’s number. Try again, or ask whoever set these words."
)


@require_safe
def arrive(request: Request, token: str) -> HttpResponse:
    """By a link or a code, so it may be anyone."""
    word_set, visitor = set_at(token), request.visitor
    if turns.known_here(word_set, visitor).filter(is_named=True).exists():
        return redirect("custom:next-player", token)
    _end_any_turn(request, word_set)
    return next_word(request, token)


def _end_any_turn(request: Request, word_set: WordSet) -> None:
    """Even on a GET, or Back would lead whoever has just arrived to the last pupil's board."""
    is_on = turns.in_this_browser(request.visitor).filter(player=request.visitor.player.pk or 0)
    is_handed_over = "leaving" in request.GET and turns.playing(word_set, request.visitor)
    if is_handed_over or (is_on.exists() and turns.is_shared(word_set, request.visitor)):
        turns.end(word_set, request.visitor)


@require_POST
def join(request: Request, token: str, position: int) -> HttpResponse:
    """From the card on a board. It puts the player on the setter's page before they guess."""
    word_set, form, visitor = set_at(token), JoinForm(request.POST), request.visitor
    board_url = SetRound.url_of(word_set.puzzle(position))
    is_same = "mine" in request.POST
    namesake = _enter(
        request,
        word_set,
        form,
        lambda name: entrants.join(word_set, visitor, name, is_same_person=is_same),
    )
    if not request.htmx:
        return _who(request, word_set, form, namesake) if form.errors else redirect(board_url)
    entrant = turns.playing(word_set, visitor)
    if entrant and entrant.player_id != visitor.player.pk and not form.errors:
        return HttpResponseClientRedirect(board_url)  # The page was made for someone else.
    context = about(request, word_set) | {
        "entrant": entrant,
        "shows_digits": not form.errors,
        "fault": form.errors.get("display_name"),
        "namesake": namesake,
    }
    return render(request, "custom/play.html#joined", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def next_player(request: Request, token: str) -> HttpResponse:
    word_set = set_at(token)
    if request.method != "POST":
        _end_any_turn(request, word_set)
        return _who(request, word_set, JoinForm())
    form = JoinForm(request.POST)
    namesake = _enter(
        request, word_set, form, lambda name: entrants.next_player(word_set, request.visitor, name)
    )
    return (
        _who(request, word_set, form, namesake) if form.errors else redirect("custom:next", token)
    )


@require_http_methods(["GET", "HEAD", "POST"])
def go_on(request: Request, token: str, entrant: int) -> HttpResponse:
    word_set = set_at(token)
    found = get_object_or_404(word_set.entrants.listed(), pk=entrant)
    context, status = about(request, word_set) | {"name": str(found)}, HTTPStatus.OK
    try:
        if request.method == "POST" and _may_go_on(request, found):
            turns.go_on(found, request.visitor)
            return redirect("custom:next", token)
    except RefusedError as refusal:
        context["error"], status = refusal, HTTPStatus.UNPROCESSABLE_ENTITY
    except TooManyError as refusal:
        context["error"] = " ".join(
            [str(refusal), _("Whoever set these words can give you a new number now.")]
        )
        response = render(request, "custom/digits.html", context, status=HTTPStatus(429))
        response["Retry-After"] = refusal.seconds
        return response
    return render(request, "custom/digits.html", context, status=status)


def _may_go_on(request: Request, entrant: SetEntrant) -> bool:
    if "digits" not in request.POST:
        return turns.takes_a_tap(entrant, request.visitor)
    signs = request.POST["digits"][:30]
    typed = "".join(str(unicodedata.decimal(sign)) for sign in signs if sign.isdecimal())
    if len(typed) != len(entrant.digits):
        raise RefusedError(_("Your number has three digits."))
    with limits.counting_failures(limits.WRONG_DIGITS, f"{entrant.pk} {entrant.digits}"):
        if typed != entrant.digits:
            raise RefusedError(WRONG_DIGITS.format(name=entrant))
    return True


def _enter(
    request: Request, word_set: WordSet, form: JoinForm, enter: Callable[[str], None]
) -> SetEntrant | None:
    """Returns whoever has the name already, for it may be the same person."""
    limits.count(limits.NEW_ENTRANTS, request)
    try:
        if form.is_valid():
            if word_set.is_closed:
                raise RefusedError(CLOSED)
            enter(form.cleaned_data["display_name"])
    except RefusedError as refusal:
        form.add_error("display_name", str(refusal))
        return refusal.namesake if isinstance(refusal, entrants.NameTakenError) else None
    return None


def _who(
    request: Request, word_set: WordSet, form: JoinForm, namesake: SetEntrant | None = None
) -> HttpResponse:
    known = turns.known_here(word_set, request.visitor)
    form.fields["display_name"].widget.attrs["autofocus"] = not known
    if not word_set.requires_name:
        form.fields["display_name"].label = _("Your name (optional)")
    context = about(request, word_set) | {
        "form": form,
        "entrant": turns.playing(word_set, request.visitor),
        "earlier": known,
        "namesake": namesake,
        "obstacle": obstacle(request, word_set),
    }
    return render(request, "custom/who.html", context, status=status_of(form))
