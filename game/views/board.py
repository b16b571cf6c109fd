"""What the Word Guess board adds to a table: hints, hard mode and challenges."""

import re

from django.http import HttpResponse
from django.urls import reverse

from game import challenges, words
from game.models import Round
from game.narration import explain_spare_copy
from game.rules import TRIES
from game.stats.models import Player
from game.views.lobby import Lobby
from game.views.record import figures_of
from game.views.table import Context, board_view
from game.visitors import Request, route_of

INTRO_COOKIE = "seen_intro"


class WordGuessViews(Lobby[Round]):
    game = Round
    lengths = words.LENGTHS
    page_template = "game/play.html"
    move_template = "game/play.html#move"
    cost_of_giving_up = "a loss"

    def preferred_length(self, player: Player) -> int:
        return player.length

    @board_view("POST")
    def hint(self, request: Request, puzzle: words.Puzzle) -> HttpResponse:
        return self.move(request, puzzle, lambda played: played.board.hint())

    def read_extras(self, request: Request, played: Round) -> None:
        token = request.GET.get("challenge", "")
        if re.fullmatch(r"[-\w]{16}", token, re.ASCII):
            played.challenge = token

    def query(self, played: Round) -> str:
        return f"?challenge={played.challenge}" if played.challenge else ""

    def board_context(self, request: Request, played: Round) -> Context:
        board = played.board
        explain = played.is_open and board.rows
        pinned = [board.known.pinned.get(place, "") for place in range(played.length)]
        return {
            "hard": played.hard,
            "tries_left": board.tries_left,
            "blank_rows": range(played.tries, TRIES),
            "pinned": pinned,
            "pinned_aloud": ", ".join(letter.upper() or "blank" for letter in pinned),
            "note": explain_spare_copy(board.rows[-1]) if explain else "",
        }

    def page_context(self, request: Request, played: Round) -> Context:
        # A friend's link also shows their board to someone who had finished the word already.
        self.read_extras(request, played)
        context = super().page_context(request, played) | figures_of(played.statistics)
        context["record_title"] = f"Your {played.length}-letter record"
        context["statistics_url"] = reverse("game:stats", args=[played.length])
        context["is_newcomer"] = not played.player.pk and INTRO_COOKIE not in request.COOKIES
        if rival := played.rival():
            context["rival"] = challenges.rival_view(rival, with_letters=played.is_finished)
            context["verdict"] = challenges.verdict(played, rival) if played.is_finished else ""
        if played.is_finished:
            context["share"] = challenges.word_guess_share(request, played)
            context["own_score"] = challenges.score_out_of_six(played)
        if route_of(request) != "game:home":
            context["preview"] = challenges.preview(played, context.get("rival"))
        return context


game = WordGuessViews()
