"""A race has one address, which shows each person whatever they should see now."""

from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from game.custom.clues import without_word
from game.errors import MissingError, RefusedError
from game.players.visitors import Request
from game.races import running, standings
from game.races.forms import JoinForm, RaceForm
from game.races.models import Phase, Race, Racer, RaceRound, seconds_until
from game.rules.board import Board
from game.views import board, six_tries
from game.views.board import Context, Game
from game.views.forms import reporting, status_of
from game.views.handouts import invitation
from game.web import limits
from game.web.polling import unchanged

TOO_EARLY = gettext_lazy("The race hasn’t begun.")
TOO_LATE = gettext_lazy("That word has ended, so your guess didn’t count.")


class WordEndedError(Exception):
    pass


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    player = request.visitor.player
    initial = {"nickname": player.display_name, **player.series.key}
    initial["set"] = request.GET.get("set", "")
    form = RaceForm(player, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        limits.count(limits.NEW_RACES, request)
        with request.visitor.acting() as host:
            return redirect(running.create(host, **form.settings))
    latest = Race.of(player).order_by("-pk").values("token", "created_at")[:5]
    context = {"form": form, "latest": latest}
    return render(request, "races/new.html", context, status=status_of(form))


def _race_at(token: str) -> Race:
    if not (race := Race.objects.filter(token=token).first()):
        raise MissingError(_("No such race"), _("That race has gone, or its link is cut short."))
    running.catch_up(race)
    return race


def _racer(request: Request, race: Race) -> Racer | None:
    """After a sign-in there may be two, and the later one plays."""
    return race.racers.filter(player=request.visitor.player.pk or 0, is_removed=False).last()


def _is_host(request: Request, race: Race) -> bool:
    return bool(race.host_id) and race.host_id == request.visitor.player.pk


def _stage(race: Race) -> str:
    """A page is loaded afresh when this changes."""
    return f"{race.phase}-{race.position}"


@require_safe
def page(request: Request, token: str) -> HttpResponse:
    race = _race_at(token)
    racer = _racer(request, race)
    if racer and race.phase is Phase.PLAYING and "projector" not in request.GET:
        if request.htmx and request.GET.get("shown_for") != str(race.position):
            return HttpResponseClientRefresh()
        return board.show(request, RACE, RaceRound.current(racer, request.visitor.player))
    if request.htmx:  # A board asked for its word, which has ended.
        return HttpResponseClientRefresh()
    form = JoinForm(initial={"nickname": request.visitor.player.display_name})
    return _room(request, race, racer, form)


def _room(
    request: Request, race: Race, racer: Racer | None, form: JoinForm, status: int = 0
) -> HttpResponse:
    context = _about(request, race, racer) | invitation(request, race)
    if not (racer or context["is_host"]):
        own = race.racers.filter(player=request.visitor.player.pk or 0)
        context |= {"form": form, "is_removed": own.exists()}
        return render(request, "races/join.html", context, status=status or status_of(form))
    if context["phase"] in (Phase.BETWEEN, Phase.OVER):
        table, spelling = standings.table(race), race.item.spelling
        own_pk = racer.pk if racer and "projector" not in request.GET else None
        context |= board.about_an_answer(spelling, race.language) | {
            "whole_clue": race.item.clue,
            "boards": standings.progress(race),
            "table": table,
            "podium": [line for line in table if line.place <= 3 and line.points][:5],
            "own_line": next((line for line in table if line.pk == own_pk), None),
        }
    context["errors"] = form.errors.get("nickname")
    return render(request, "races/room.html", context, status=status or status_of(form))


def _about(request: Request, race: Race, racer: Racer | None) -> Context:
    """A template gets no race, which holds the answers."""
    phase, item = race.phase, race.item
    deadline = race.ends_at if phase is Phase.PLAYING else race.next_at
    return {
        "token": race.token,
        "phase": phase,
        "stage": _stage(race),
        "seen": race.changes,
        "number": race.position + 1 - race.first,
        "size": len(race.words) + 1 - race.first,
        "seconds_left": deadline and str(seconds_until(deadline)),
        "is_host": _is_host(request, race),
        "racer": racer and {"pk": racer.pk, "nickname": racer.nickname},
        "shows_colours": race.shows_colours,
        "alphabet": race.alphabet,
        "clue": phase is Phase.PLAYING and without_word(item.clue, item.spelling, race.alphabet),
        "racers": lambda: _racers(race, race.token, race.changes, phase, get_language()),
    }


@lru_cache(maxsize=32)
def _racers(race: Race, token: str, changes: int, phase: Phase, language: str) -> str:
    """The same for everyone who reads a language, so a worker draws it once for each change."""
    context = {"boards": standings.progress(race), "phase": phase}
    return render_to_string("races/room.html#racers", context)


@require_safe
def live(request: Request, token: str) -> HttpResponse:
    race = _race_at(token)
    if request.GET.get("stage") != _stage(race):
        return HttpResponseClientRefresh()
    if nothing_new := unchanged(request, str(race.changes)):
        return nothing_new
    if not ((racer := _racer(request, race)) or _is_host(request, race)):
        return HttpResponseClientRefresh()
    return render(request, "races/room.html#update", _about(request, race, racer))


@require_POST
def join(request: Request, token: str) -> HttpResponse:
    race, form = _race_at(token), JoinForm(request.POST)
    if form.is_valid():
        limits.count(limits.NEW_RACERS, request)
        with reporting(form, "nickname"), request.visitor.acting() as player:
            running.join(race, player, form.cleaned_data["nickname"])
            return redirect(race)
    return _room(request, race, _racer(request, race), form)


@require_POST
def guess(request: Request, token: str) -> HttpResponse:
    race, player = _race_at(token), request.visitor.player
    if not (racer := _racer(request, race)):
        return _turn_away(request, race, racer, HTTPStatus.FORBIDDEN)

    def find() -> RaceRound:
        with transaction.atomic():
            race.hold()
        shown_for = request.POST.get("shown_for") or str(race.position)
        if race.phase is not Phase.PLAYING or shown_for != str(race.position):
            raise WordEndedError
        return RaceRound.current(racer, player)

    def rule(played: RaceRound) -> Board:
        race.change()
        return played.board_to_play.guess(request.POST.get("guess", ""))

    try:
        return board.move(request, RACE, player, find, rule)
    except WordEndedError:
        messages.info(request, TOO_EARLY if race.phase is Phase.LOBBY else TOO_LATE)
        return _turn_away(request, race, racer, HTTPStatus.CONFLICT)


def _turn_away(request: Request, race: Race, racer: Racer | None, status: int) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=status, headers={"HX-Refresh": "true"})
    return _room(request, race, racer, JoinForm(), status)


def _board_context(request: Request, played: RaceRound, redraws_board: bool) -> Context:
    context = six_tries.context(played) | _about(request, played.racer.race, played.racer)
    # Someone who is out of tries waits for the answer with the others.
    context |= {"finished": played.is_finished, "shown_answer": "", "meanings": [], "entry_url": ""}
    return context | {"won": played.won, "shown_for": played.position}


RACE = Game(RaceRound, "races/play.html", _board_context)


def _own_race(request: Request, token: str) -> Race:
    if not _is_host(request, race := _race_at(token)):
        raise PermissionDenied
    return race


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: Request, token: str) -> HttpResponse:
    """A GET asks whom."""
    race = _own_race(request, token)
    racers = list(race.racers.filter(is_removed=False).exclude(player=request.visitor.player))
    if request.method != "POST":
        return render(request, "races/players.html", {"token": token, "racers": racers})
    for racer in racers:
        if str(racer.pk) == request.POST.get("racer"):
            running.remove(racer)
    return redirect(race)


@require_POST
def order(request: Request, token: str, action: Callable[[Race], None]) -> HttpResponse:
    """One of the host's. A form that is sent twice, or late, does nothing."""
    race = _own_race(request, token)
    try:
        with transaction.atomic():
            race.hold()
            if request.POST.get("stage", _stage(race)) == _stage(race):
                action(race)
    except RefusedError as refusal:
        messages.info(request, str(refusal))
    return redirect(race.get_absolute_url() + "?projector=on" * ("projector" in request.POST))
