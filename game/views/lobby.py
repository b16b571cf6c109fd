"""The ways to reach a board in a game of numbered words."""

from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST, require_safe

from game.players.visitors import Request
from game.released.routes import GameRoutes
from game.rounds import dealing, play
from game.rounds.models import R
from game.sharing import replay, results
from game.stats.models import Player
from game.stats.streaks import DailyStreak
from game.views.preferences import preferences_url
from game.views.table import Context, Outcome, Table, board_view, time_to_midnight
from game.web.addresses import route_of
from game.words import NoSuchWordError, Puzzle


class Lobby(Table[R]):
    lengths: tuple[int, ...]
    routes = GameRoutes.routes  # A released name.

    def preferred_length(self, player: Player) -> int:
        raise NotImplementedError

    def puzzle_at(self, **address: Any) -> Puzzle:
        series = self.game.series(address.get("length", self.lengths[0]))
        if "day" in address:
            return series.by_day(address["day"], timezone.localdate())
        return series.by_number(address["number"], timezone.localdate())

    def game_context(self, length: int) -> Context:
        last_number = len(self.game.series(length).answers)
        return super().game_context(length) | {"lengths": self.lengths, "last_number": last_number}

    def daily_streak(self, played: R) -> DailyStreak:
        raise NotImplementedError

    def streak_at_stake(self, played: R) -> int:
        if not (played.day and played.is_open and played.counts) or played.is_late:
            return 0
        streak = self.daily_streak(played)
        return streak.on(played.day) if streak.last_day and streak.last_day < played.day else 0

    def board_context(self, request: Request, played: R) -> Context:
        return {"is_late": played.is_late}

    def page_context(self, request: Request, played: R) -> Context:
        today, streak = timezone.localdate(), self.daily_streak(played)
        context = super().page_context(request, played) | {
            "is_todays": played.day == today,
            "is_today_done": streak.last_day == today,
            "is_today_missed": streak.last_day == today and not streak.run,
            "daily_streak": streak.on(today),
            "best_daily_streak": streak.best,
            "next_daily_in": time_to_midnight,
        }
        if not request.htmx:
            context["streak_at_stake"] = self.streak_at_stake(played)
            context["word_link"] = results.word_link(request, played)
            # An old round's address is its own already. Any other may come to show another word.
            context["keeps_address"] = route_of(request) != f"{self.game.routes}:round"
            own_url = played.get_absolute_url() + self.query(played)
            context["preferences_url"] = preferences_url(
                own_url if context["keeps_address"] else request.get_full_path()
            )
            is_dealt = played.pk or route_of(request) == f"{self.game.routes}:home"
            if is_dealt and not played.started_at and not self.query(played):
                # After signing in, a word that was only dealt gives way to a round in play.
                context["after_sign_in"] = reverse(f"{self.game.routes}:home")
        if played.is_open and not played.counts:
            attempts = self.game.objects.of(played.player).filter(**played.puzzle.key)
            context["earlier"] = attempts.finished().last()
        return context

    @board_view("GET", "HEAD")
    def day(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        return self.render(request, self.load(request, puzzle, play.first_result), Outcome())

    @method_decorator(require_POST)
    def new_word(self, request: Request) -> HttpResponse:
        length = self._length(request, request.POST.get("length", ""))
        return self.again(request, dealing.deal(self.game, request.visitor.player, length))

    def opening_round(self, request: Request) -> R:
        """What the game's front page shows."""
        player = request.visitor.player
        length = self.preferred_length(player)
        if player.daily_first:
            daily = self.load(request, self._todays(length))
            if daily.is_open and daily.counts:
                return daily
        return self.load(
            request, dealing.resume_or_deal(self.game, player, length, any_length=True)
        )

    @method_decorator(require_safe)
    def home(self, request: Request) -> HttpResponse:
        return self.render(request, self.opening_round(request), Outcome())

    @method_decorator(require_safe)
    def daily(self, request: Request, length: int | None = None) -> HttpResponse:
        length = self.preferred_length(request.visitor.player) if length is None else length
        return self.day(request, self._todays(length))

    @method_decorator(require_safe)
    def old_round(self, request: Request, pk: int) -> HttpResponse:
        own = self.game.objects.of(request.visitor.player).finished()
        played = get_object_or_404(own, pk=pk)
        played.player = request.visitor.player
        return self.render(request, self.load(request, played.puzzle, lambda *_: played), Outcome())

    @method_decorator(require_safe)
    def replay(self, request: Request) -> HttpResponse:
        typed = request.GET.get("number", "")
        length = self._length(request, request.GET.get("length", ""))
        try:
            return redirect(replay.board_url(self.game, length, typed))
        except NoSuchWordError as error:
            context = {**self.game_context(length), "error": error, "typed_number": typed}
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            return render(request, "game/replay.html", context, status=status)

    def _length(self, request: Request, chosen: str) -> int:
        is_offered = chosen in map(str, self.lengths)
        return int(chosen) if is_offered else self.preferred_length(request.visitor.player)

    def _todays(self, length: int) -> Puzzle:
        today = timezone.localdate()
        return self.game.series(length).by_day(today, today)
