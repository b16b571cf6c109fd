"""The ways to reach a board, and the routes of a whole game."""

from collections.abc import Callable
from datetime import date
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from game import dealing, play, replay
from game.rounds import R
from game.stats.models import Player
from game.views.table import Outcome, Table
from game.visitors import Request
from game.words import NoSuchWordError, Puzzle


class Lobby(Table[R]):
    def preferred_length(self, player: Player) -> int:
        raise NotImplementedError

    def routes(self, word: str, day: str, new: str) -> list[URLPattern]:
        patterns = []
        for name, board in (("word", word), ("day", day)):
            patterns.append(path(board, self._with_puzzle(require_safe(self.show)), name=name))
            for action, view in self.actions().items():
                route = f"{board}{action}/"
                patterns.append(path(route, self._with_puzzle(view), name=f"{name}-{action}"))
        return [
            *patterns,
            path("", require_safe(self.home), name="home"),
            path(new, require_POST(self.new_word), name="new"),
            path("daily/", require_safe(self.daily), name="daily"),
            path("replay/", require_safe(self.replay), name="replay"),
            path("rounds/<int:pk>/", require_safe(self.old_round), name="round"),
        ]

    def _with_puzzle(self, view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        def puzzle_view(
            request: Request,
            length: int = self.lengths[0],
            number: int = 0,
            day: date | None = None,
        ) -> HttpResponse:
            series, today = self.game.series(length), timezone.localdate()
            puzzle = series.by_day(day, today) if day else series.by_number(number, today)
            return view(request, puzzle)

        return puzzle_view

    def new_word(self, request: Request) -> HttpResponse:
        player = request.visitor.player
        return self.again(request, dealing.deal(self.game, player, self.preferred_length(player)))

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

    def daily(self, request: Request, length: int | None = None) -> HttpResponse:
        length = self.preferred_length(request.visitor.player) if length is None else length
        return self.show(request, self._todays(length))

    def old_round(self, request: Request, pk: int) -> HttpResponse:
        played = get_object_or_404(self.game.objects.of(request.visitor.player).finished(), pk=pk)
        played.player = request.visitor.player
        return self.render(request, played, Outcome())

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
