"""A set's boards, and the page that leads from one to the next."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from game import words
from game.custom.forms import JoinForm
from game.custom.models import NoSuchSetError, SetRound, SetWord, WordSet
from game.players.visitors import Request
from game.rounds import play
from game.rules import BaseBoard, RefusedError
from game.sharing.results import six_tries_share
from game.stats.writing import writing
from game.views import six_tries
from game.views.table import Context, Outcome, Table, board_view
from game.views.together import check_switch
from game.web.addresses import absolute_url

CLOSED = "These words are closed, so they take no more guesses."


def set_at(token: str) -> WordSet:
    check_switch()
    if word_set := WordSet.objects.filter(token=token, setter__isnull=False).first():
        return word_set
    raise NoSuchSetError


def about(word_set: WordSet) -> Context:
    """All that a player may know. The set itself holds the answers."""
    return {
        "title": str(word_set),
        "clue": word_set.clue,
        "size": len(word_set.words),
        "token": word_set.token,
        "set_url": word_set.play_url,
        "is_closed": word_set.is_closed,
    }


class SetViews(Table[SetRound]):
    game = SetRound
    page_template = "custom/play.html"
    move_template = "custom/play.html#move"
    cost_of_giving_up = "its setter sees a miss"
    hint = six_tries.hint

    def puzzle_at(self, **address: Any) -> SetWord:
        return set_at(address["token"]).puzzle(address["position"])

    @board_view("GET", "POST")
    def give_up(self, request: Request, puzzle: SetWord) -> HttpResponse:
        return self._unless_closed(puzzle) or super().give_up(request, puzzle)

    @board_view("POST")
    def again(self, request: Request, puzzle: SetWord) -> HttpResponse:
        return self._unless_closed(puzzle) or super().again(request, puzzle)

    def _unless_closed(self, puzzle: SetWord) -> HttpResponse | None:
        word_set = set_at(puzzle.token)
        return redirect(word_set.play_url) if word_set.is_closed else None

    def move(
        self, request: Request, puzzle: words.AnyPuzzle, rule: Callable[[SetRound], BaseBoard]
    ) -> HttpResponse:
        def rule_while_open(played: SetRound) -> BaseBoard:
            if played.word_set.is_closed:
                raise RefusedError(CLOSED)
            return rule(played)

        return super().move(request, puzzle, rule_while_open)

    def board_context(self, request: Request, played: SetRound) -> Context:
        notes = {"is_unlisted": played.answer not in words.dictionary(), "is_noted": True}
        return six_tries.board_context(played) | about(played.word_set) | notes

    def page_context(self, request: Request, played: SetRound) -> Context:
        context = super().page_context(request, played)
        own = SetRound.objects.of(played.player).filter(word_set=played.word_set)
        context["is_new_here"] = not played.pk and not own.exists()
        if played.is_finished:
            word_set = played.word_set
            place = f", word {played.position}" if len(word_set.words) > 1 else ""
            link = absolute_url(request, word_set.play_url)
            context["share"] = six_tries_share(played, f"{word_set}{place}", link)
            context["has_next"] = bool(_next_position(request, word_set))
        return context


game = SetViews()


def _results(request: Request, word_set: WordSet) -> dict[int, SetRound]:
    counted = SetRound.objects.of(request.visitor.player).filter(word_set=word_set).counted()
    return {played.position: played for played in counted}


def _next_position(request: Request, word_set: WordSet) -> int | None:
    unfinished = set(range(1, len(word_set.words) + 1)) - set(_results(request, word_set))
    return None if word_set.is_closed else min(unfinished, default=None)


@require_safe
def next_word(request: Request, token: str) -> HttpResponse:
    """The first word that the player hasn't finished, or else how they did."""
    word_set = set_at(token)
    if position := _next_position(request, word_set):
        return redirect(SetRound.url_of(word_set.puzzle(position)))
    finished = [played for _, played in sorted(_results(request, word_set).items())]
    context = {"rounds": finished, "solved": sum(played.won for played in finished)}
    return render(request, "custom/done.html", about(word_set) | context)


@require_POST
def join(request: Request, token: str, position: int) -> HttpResponse:
    """Puts the player on the setter's page before their first guess, under a name if they like."""
    word_set, form = set_at(token), JoinForm(request.POST)
    puzzle = word_set.puzzle(position)
    if not form.is_valid():
        fault = str(form.errors["display_name"][0]).replace("This", "A name", 1)
        return game.show(request, puzzle, Outcome(HTTPStatus.UNPROCESSABLE_ENTITY, message=fault))
    with request.visitor.acting() as player, writing(player):
        if name := form.cleaned_data["display_name"]:
            player.prefer(display_name=name)
        if not word_set.is_closed and play.current_round(SetRound, player, puzzle).is_open:
            play.begin(SetRound, player, puzzle)
    return redirect(SetRound.url_of(puzzle))
