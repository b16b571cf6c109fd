"""What a player can do with a game from elsewhere, besides read its review."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.choices import DEFAULT_LENGTH
from game.errors import RefusedError, TooManyError
from game.groups import times
from game.groups.times import Result
from game.players.visitors import Request
from game.players.writing import writing
from game.sentences import say
from game.sharing.watching import colours_of
from game.web import limits
from solver.advice.games import read_game
from solver.coach import grading, records
from solver.coach.views.reviews import canonical, refuse, typed_in
from solver.site.searches import review_of


@require_POST
def keep(request: Request) -> HttpResponse:
    limits.count(limits.PASTED_RESULTS, request)
    typed = typed_in(request.POST)
    try:
        game = read_game(**typed)
        with request.visitor.acting() as player:
            kept = records.keep(player, game)
    except RefusedError as refusal:
        return refuse(request, refusal, **typed)
    if kept.game != game:
        messages.info(
            request,
            say("first_stands", "You have kept this Wordle already, and the first game stands."),
        )
    else:
        with suppress(TooManyError):  # The progress page grades it later.
            grading.store(player, kept, review_of(request, game))
    return redirect(reverse("coach:review", query=canonical(game)))


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: Request, pk: int) -> HttpResponse:
    """A GET asks first."""
    player, length = request.visitor.player, DEFAULT_LENGTH
    if kept := records.kept_by(player).filter(pk=pk).first():
        if request.method != "POST":
            return render(request, "coach/remove.html", {"kept": kept})
        with writing(player):
            records.kept_by(player).filter(pk=pk).delete()
        length = kept.length
        messages.info(request, _("The game is removed."))
    query = {"kind": "kept"}
    return redirect(reverse("coach:progress", args=[length], query=query, fragment="kept"))


@require_POST
def score(request: Request) -> HttpResponse:
    """Scores it in each of the player's groups that play on the Times, and then reviews it."""
    limits.count(limits.PASTED_RESULTS, request)
    typed = typed_in(request.POST)
    is_from_a_group, is_only_to_review = "text" in request.POST, "only" in request.POST
    try:
        # From a group's page, the squares score even if the review must ask for the guesses.
        if is_from_a_group and (result := times.own_result(typed["guesses"])[0]).colours:
            _score(request, result)
            game = read_game(**typed)
        else:
            game = read_game(**typed)
            if not is_only_to_review and (is_from_a_group or game.number is not None):
                heading = times.own_result(typed["guesses"])[0].heading
                _score(request, Result(heading, colours_of(game.board.rows)))
    except RefusedError as refusal:
        return refuse(request, refusal, **typed)
    return redirect(reverse("coach:review", query=canonical(game)))


def _score(request: Request, result: Result) -> None:
    player = request.visitor.player
    for seat in times.own_seats(player):
        messages.info(request, times.add(seat, player, result))
