"""The ways to reach a board in a game of numbered words."""

from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST, require_safe

from game import dealing, play, replay, sharing
from game.rounds import R
from game.stats.models import Player
from game.views.released import GameRoutes
from game.views.table import Context, Outcome, Table
from game.visitors import Request
from game.words import NoSuchWordError, Puzzle


class Lobby(GameRoutes, Table[R]):
    lengths: tuple[int, ...]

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

    def page_context(self, request: Request, played: R) -> Context:
        context = super().page_context(request, played)
        context["word_link"] = sharing.word_link(request, played)
        if played.is_open and not played.counts:
            attempts = self.game.objects.of(played.player).filter(**played.puzzle.key)
            context["earlier"] = attempts.finished().first()
        return context

    @method_decorator(require_POST)
    def new_word(self, request: Request) -> HttpResponse:
        player = request.visitor.player
        return self.again(request, dealing.deal(self.game, player, self.preferred_length(player)))

    @method_decorator(require_safe)
    def home(self, request: Request) -> HttpResponse:
        player = request.visitor.player
        length = self.preferred_length(player)
        if player.daily_first:
            daily = play.current_round(self.game, player, self._todays(length))
            if daily.is_open and daily.counts:
                return self.render(request, daily, Outcome())
        return self.show(
            request, dealing.resume_or_deal(self.game, player, length, any_length=True)
        )

    @method_decorator(require_safe)
    def daily(self, request: Request, length: int | None = None) -> HttpResponse:
        length = self.preferred_length(request.visitor.player) if length is None else length
        return self.show(request, self._todays(length))

    @method_decorator(require_safe)
    def old_round(self, request: Request, pk: int) -> HttpResponse:
        own = self.game.objects.of(request.visitor.player).finished()
        played = get_object_or_404(own, pk=pk)
        played.player = request.visitor.player
        return self.render(request, played, Outcome())

    @method_decorator(require_safe)
    def replay(self, request: Request) -> HttpResponse:
        typed, chosen = request.GET.get("number", ""), request.GET.get("length", "")
        is_offered = chosen in map(str, self.lengths)
        length = int(chosen) if is_offered else self.preferred_length(request.visitor.player)
        try:
            return redirect(replay.board_url(self.game, length, typed))
        except NoSuchWordError as error:
            context = {**self.game_context(length), "error": error, "typed_number": typed}
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            return render(request, "game/replay.html", context, status=status)

    def _todays(self, length: int) -> Puzzle:
        today = timezone.localdate()
        return self.game.series(length).by_day(today, today)
