"""The Word Guess board, and the ways to reach one."""

import re
from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from game import dealing, play, sharing, words
from game.forms import ReplayForm
from game.models import Round
from game.narration import explain_spare_copy
from game.rules import TRIES, BaseBoard
from game.views.record import record_context
from game.views.table import Context, Outcome, Table
from game.visitors import Request

INTRO_COOKIE = "seen_intro"


class WordGuessTable(Table[Round]):
    game = Round
    page_template = "game/play.html"
    move_template = "game/partials/move.html"

    def actions(self) -> dict[str, Callable[..., HttpResponse]]:
        return {**super().actions(), "hint": require_POST(self.hint)}

    def hint(self, request: Request, puzzle: words.Puzzle) -> HttpResponse:
        return self.move(request, puzzle, lambda played: played.board.hint())

    def read_extras(self, request: Request, played: Round) -> None:
        token = request.GET.get("challenge", "")
        if re.fullmatch(r"[-\w]{16}", token, re.ASCII):
            played.challenge = token

    def query(self, played: Round) -> str:
        return f"?challenge={played.challenge}" if played.challenge else ""

    def board_context(self, request: Request, played: Round, board: BaseBoard) -> Context:
        explain = played.is_open and board.rows
        pinned = [board.known.pinned.get(place, "") for place in range(played.length)]
        return {
            "hard": played.hard,
            "tries_left": TRIES - played.tries,
            "blank_rows": range(played.tries, TRIES),
            "pinned": pinned,
            "pinned_aloud": ", ".join(letter.upper() or "blank" for letter in pinned),
            "note": explain_spare_copy(board.rows[-1]) if explain else "",
        }

    def page_context(self, request: Request, played: Round) -> Context:
        # A friend's link also shows their board to someone who had finished the word already.
        self.read_extras(request, played)
        context = record_context(played.player, played.length)
        context["last_number"] = len(words.series(played.length).answers)
        context["word_link"] = sharing.word_link(request, played)
        context["is_newcomer"] = not played.player.pk and INTRO_COOKIE not in request.COOKIES
        if rival := played.rival():
            context["rival"] = sharing.rival_view(rival, with_letters=played.is_finished)
        if played.is_finished:
            context["share"] = sharing.word_guess_share(request, played)
            context["own_score"] = sharing.score_out_of_six(played)
        if request.path != "/":
            context["preview"] = sharing.preview(played, context.get("rival"))
        return context


table = WordGuessTable()


def todays_puzzle(length: int) -> words.Puzzle:
    today = timezone.localdate()
    return words.series(length).by_day(today, today)


@require_safe
def home(request: Request) -> HttpResponse:
    player = request.visitor.player
    if player.daily_first:
        daily = play.current_round(Round, player, todays_puzzle(player.length))
        if daily.is_open:
            return table.render(request, daily, Outcome())
    puzzle = dealing.resume_or_deal(Round, player, player.length, any_length=True)
    return table.show(request, puzzle)


@require_safe
def daily(request: Request, length: int | None = None) -> HttpResponse:
    length = request.visitor.player.length if length is None else length
    return table.show(request, todays_puzzle(length))


@require_POST
def new_word(request: Request) -> HttpResponse:
    return table.new_word(request, request.visitor.player.length)


@require_safe
def old_round(request: Request, pk: int) -> HttpResponse:
    player = request.visitor.player
    played = get_object_or_404(Round.objects.of(player).finished(), pk=pk)
    played.player = player
    return table.render(request, played, Outcome())


@require_safe
def replay(request: Request) -> HttpResponse:
    typed = request.GET.get("number", "")
    length = request.GET.get("length", request.visitor.player.length)
    form = ReplayForm({"number": typed, "length": length})
    if form.is_valid():
        return redirect(form.cleaned_data["url"])
    context = {
        "error": form.non_field_errors()[0],
        "typed_number": typed,
        "lengths": words.LENGTHS,
        "length": form.cleaned_data.get("length", request.visitor.player.length),
    }
    return render(request, "game/replay.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
