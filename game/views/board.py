"""What the Word Guess board adds to a table: hints, hard mode and challenges."""

import re

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from game import words
from game.carried.totals import whole_streak
from game.models import Round
from game.players.visitors import Request
from game.rounds import play
from game.rules import Board
from game.rules.narration import explain_spare_copy
from game.sharing import challenges, invitations
from game.stats.models import Player
from game.stats.streaks import DailyStreak
from game.views.lobby import Lobby
from game.views.preferences import preferences_url
from game.views.record import links_at, wins_by_tries
from game.views.table import Context, Outcome, board_view
from game.web.addresses import route_of
from game.web.charts import bars

INTRO_COOKIE = "seen_intro"
DEAD_CHALLENGE = "That challenge is gone, or its link is cut short. You can still play the word."
# For a win in one try, in two, and so on.
PRAISE = (
    "Unbelievable!",
    "Brilliant!",
    "Sharp work!",
    "Nicely done!",
    "You got there!",
    "Just in time!",
)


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
        elif request.method == "GET" and not played.started_at:
            offered = invitations.pending(request)
            if offered and offered.word_key == played.word_key:
                played.challenge = offered.token

    def opening_round(self, request: Request) -> Round:
        if offered := invitations.pending(request):
            puzzle = self.puzzle_at(**offered.puzzle.key)
            played = play.current_round(Round, request.visitor.player, puzzle)
            if not played.started_at:
                return played
        return super().opening_round(request)

    def render(self, request: Request, played: Round, outcome: Outcome) -> HttpResponse:
        token = request.GET.get("challenge")
        is_opened = token and request.method == "GET" and not request.htmx
        if (
            is_opened
            and not Round.objects.finished().filter(token=token, **played.puzzle.key).exists()
        ):
            self.read_extras(request, played)
            if not played.rival():  # An earlier, whole link may have left a challenge on show.
                messages.info(request, DEAD_CHALLENGE)
            is_opened = False
        response = super().render(request, played, outcome)
        if is_opened and not played.started_at:
            invitations.remember(response, played.challenge)
        return response

    def query(self, played: Round) -> str:
        return f"?challenge={played.challenge}" if played.challenge else ""

    def daily_streak(self, played: Round) -> DailyStreak:
        return whole_streak(played.player, played.statistics)

    def game_context(self, length: int) -> Context:
        return (
            super().game_context(length)
            | links_at(length)
            | {"new_word_fields": {"length": length}}
        )

    def board_context(self, request: Request, played: Round) -> Context:
        return super().board_context(request, played) | clues_context(
            played.board, is_open=played.is_open
        )

    def page_context(self, request: Request, played: Round) -> Context:
        # A friend's link also shows their board to someone who had finished the word already.
        self.read_extras(request, played)
        context = super().page_context(request, played) | {
            "record": played.statistics,
            "recorded_streak": played.statistics.daily_streak(timezone.localdate()),
            "rival": None,
            "verdict": "",
            "record_title": f"Your {played.length}-letter record",
            "is_newcomer": not played.player.pk and INTRO_COOKIE not in request.COOKIES,
        }
        if rival := played.rival():
            context["rival"] = challenges.rival_view(rival, with_letters=played.is_finished)
            context["verdict"] = challenges.verdict(played, rival) if played.is_finished else ""
        if played.is_finished:
            context |= _ending(request, played, with_rival=bool(rival))
        if not request.htmx and route_of(request) != "game:home":
            context["preview"] = challenges.preview(played, context.get("rival"))
        return context


def clues_context(board: Board, *, is_open: bool) -> Context:
    context: Context = {"hard": board.hard, "tries_left": board.tries_left}
    if is_open:
        pinned = [board.known.pinned.get(place, "") for place in range(len(board.answer))]
        context["pinned"] = pinned
        context["pinned_aloud"] = ", ".join(letter.upper() or "blank" for letter in pinned)
        context["note"] = explain_spare_copy(board.rows[-1]) if board.rows else ""
    return context


def _ending(request: Request, played: Round, *, with_rival: bool) -> Context:
    query = {"challenge": played.challenge} if with_rival else {}
    sharing_url = reverse("game:round", args=[played.pk], query=query | {"share": "1"})
    own_bar = str(played.tries) if played.won and played.counts else ""
    return {
        "praise": PRAISE[played.tries - 1] if played.won else "",
        "spread": bars(wins_by_tries(played.statistics), marked=own_bar),
        "review_url": reverse("solver:review", args=[played.pk]),
        "share": challenges.word_guess_share(request, played),
        "name_url": preferences_url(sharing_url),
        "own_name": challenges.shown_name(played),
        "own_score": challenges.score_out_of_six(played),
    }


game = WordGuessViews()
