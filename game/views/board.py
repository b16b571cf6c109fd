"""What the Word Guess board adds to a lobby: challenges, and the player's record."""

import re

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from game import words
from game.models import Round
from game.players import parts
from game.players.visitors import Request
from game.sharing import challenges, invitations
from game.stats.models import Player
from game.stats.streaks import DailyStreak
from game.views import six_tries
from game.views.lobby import Lobby
from game.views.preferences import preferences_url
from game.views.record import links_at, statistics_url, streak_here, wins_by_tries
from game.views.table import Context, Outcome
from game.web.addresses import route_of
from game.web.charts import bars

INTRO_COOKIE = "seen_intro"
_TOKEN = re.compile(r"[-\w]{16}", re.ASCII)
NO_CHALLENGE = "That challenge is gone, or its link is cut short."
DEAD_CHALLENGE = f"{NO_CHALLENGE} You can still play the word."


class WordGuessViews(Lobby[Round]):
    game = Round
    lengths = words.LENGTHS
    page_template = "game/play.html"
    move_template = "game/play.html#move"
    cost_of_giving_up = "it counts as a loss"
    hint = six_tries.hint

    def preferred_length(self, player: Player) -> int:
        return player.length

    def read_extras(self, request: Request, played: Round) -> None:
        token = request.GET.get("challenge", "")
        if _TOKEN.fullmatch(token):
            played.challenge = token
        elif request.method == "GET" and not played.started_at:
            offered = invitations.pending(request)
            if offered and offered.word_key == played.word_key:
                played.challenge = offered.token

    def opening_round(self, request: Request) -> Round:
        offered, day = invitations.pending(request), timezone.localdate()
        if offered and (offered.day or day) <= day:
            played = self.load(
                request, offered.puzzle if offered.day else self.puzzle_at(**offered.puzzle.key)
            )
            if not played.started_at:
                return played
        return super().opening_round(request)

    def too_early(self, request: Request, puzzle: words.Puzzle) -> HttpResponse:
        response, token = super().too_early(request, puzzle), request.GET.get("challenge", "")
        if _TOKEN.fullmatch(token):
            invitations.remember(response, token)
        return response

    def render(self, request: Request, played: Round, outcome: Outcome) -> HttpResponse:
        token = request.GET.get("challenge")
        is_opened = token and request.method == "GET" and not request.htmx
        if (
            is_opened
            and not Round.objects.finished().filter(token=token, **played.puzzle.key).exists()
        ):
            if not played.rival():  # An earlier, whole link may have left a challenge on show.
                messages.info(request, DEAD_CHALLENGE if played.is_open else NO_CHALLENGE)
            is_opened = False
        response = super().render(request, played, outcome)
        if is_opened and not played.started_at:
            invitations.remember(response, played.challenge)
        return response

    def query(self, played: Round) -> str:
        return f"?challenge={played.challenge}" if played.challenge else ""

    def daily_streak(self, played: Round) -> DailyStreak:
        return parts.daily_streak(played.player, played.statistics)

    def game_context(self, length: int) -> Context:
        return (
            super().game_context(length)
            | links_at(length)
            | {"new_word_fields": {"length": length}}
        )

    def board_context(self, request: Request, played: Round) -> Context:
        return super().board_context(request, played) | six_tries.board_context(played)

    def page_context(self, request: Request, played: Round) -> Context:
        context = super().page_context(request, played) | {
            "record": played.statistics,
            "recorded_streak": streak_here(played.player, played.statistics),
            "statistics_url": statistics_url(played.statistics),
            "asks_before_hint": played.day and played.counts and not played.hints,
            "rival": None,
            "verdict": "",
            "record_title": f"All your {played.length}-letter rounds",
            "is_newcomer": not played.player.pk and _is_first_visit(request),
        }
        if rival := played.rival():
            context["rival"] = challenges.rival_view(rival, with_letters=played.is_finished)
            context["verdict"] = challenges.verdict(played, rival) if played.is_finished else ""
        if played.is_finished:
            context |= _ending(request, played, with_rival=bool(rival))
        if not request.htmx and route_of(request) != "game:home":
            context["preview"] = challenges.preview(played, context.get("rival"))
        return context


def _is_first_visit(request: Request) -> bool:
    return INTRO_COOKIE not in request.COOKIES and not request.visitor.absence()


def _ending(request: Request, played: Round, *, with_rival: bool) -> Context:
    query = {"challenge": played.challenge} if with_rival else {}
    sharing_url = reverse("game:round", args=[played.pk], query=query | {"share": "1"})
    own_bar = str(played.tries) if played.won and played.counts else ""
    return {
        "is_latest": request.method == "POST" or _is_latest(played),
        "spread": bars(wins_by_tries(played.statistics), marked=own_bar),
        "share": challenges.word_guess_share(request, played),
        "name_url": preferences_url(sharing_url),
        "own_name": challenges.shown_name(played),
    }


def _is_latest(played: Round) -> bool:
    return Round.objects.of(played.player).filter(length=played.length).counted().first() == played


game = WordGuessViews()
