"""The ways to reach a board in a game of numbered words."""

from collections import Counter
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST, require_safe

from game.players.visitors import Request
from game.released.routes import GameRoutes
from game.rounds import crowd, days, dealing, play
from game.rounds.models import R
from game.rules import TRIES
from game.sharing import replay, results
from game.stats.models import Player, whole_percentage
from game.stats.streaks import DailyStreak
from game.views import today
from game.views.preferences import preferences_url
from game.views.table import Context, Outcome, Table
from game.web.addresses import route_of
from game.web.charts import Bar, bars
from game.words import NoSuchWordError, NotOutYetError, Puzzle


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

    def puzzle_for(self, request: Request, address: dict[str, Any]) -> Puzzle:
        """A daily that is begun stays open if the date steps back, on a flight or with no zone."""
        try:
            return self.puzzle_at(**address)
        except NotOutYetError as early:
            own = self.game.objects.of(request.visitor.player)
            if not own.filter(day=early.puzzle.day, **early.puzzle.key).exists():
                raise
            return early.puzzle

    def game_context(self, length: int) -> Context:
        last_number = len(self.game.series(length).answers)
        return super().game_context(length) | {
            "lengths": self.lengths,
            "last_number": last_number,
            "deals_words": True,
        }

    def daily_streak(self, played: R) -> DailyStreak:
        raise NotImplementedError

    def streak_at_stake(self, played: R) -> int:
        if not (played.day and played.is_open and played.bears_on_streak):
            return 0
        streak = self.daily_streak(played)
        return streak.on(played.day) if streak.last_day and streak.last_day < played.day else 0

    def board_context(self, request: Request, played: R) -> Context:
        return {"is_late": played.is_late}

    def page_context(self, request: Request, played: R) -> Context:
        streak = self.daily_streak(played)
        context = super().page_context(request, played) | today.tab(played, streak)
        # A streak in an end panel is that round's, so an older round shows none.
        context["shows_streak"] = played.bears_on_streak and (
            request.method == "POST"
            or (played.day == streak.last_day and context["daily_streak"] == streak.run)
        )
        if not request.htmx:
            context |= today.notes(played, streak)
            context["streak_at_stake"] = self.streak_at_stake(played)
            context["word_link"] = results.word_link(request, played)
            # An old round's address is its own already. Any other may come to show another word.
            context["keeps_address"] = route_of(request) != f"{self.game.routes}:round"
            own_url = played.get_absolute_url() + self.query(played)
            context["preferences_url"] = preferences_url(
                own_url if context["keeps_address"] else request.get_full_path()
            )
            if self._is_only_dealt(request, played):
                # After signing in, a word that was only dealt gives way to a round in play.
                context["after_sign_in"] = reverse(f"{self.game.routes}:home")
        if played.is_open and not played.counts:
            attempts = self.game.objects.of(played.player).filter(**played.puzzle.key)
            context["earlier"] = attempts.finished().last()
        return context

    def _is_only_dealt(self, request: Request, played: R) -> bool:
        if played.player.user_id or played.started_at or self.query(played):
            return False
        if played.pk or route_of(request) == f"{self.game.routes}:home":
            return True
        # The front page takes its board's address, which is what a reload asks for.
        return played.puzzle == dealing.deal(self.game, played.player, played.length, steady=True)

    @method_decorator(require_safe)
    def day(self, request: Request, puzzle: Puzzle | None = None, **address: Any) -> HttpResponse:
        try:
            puzzle = puzzle or self.puzzle_for(request, address)
        except NotOutYetError as early:
            if not days.is_out_somewhere(address["day"]):
                raise
            return self.too_early(request, early.puzzle)
        return self.render(request, self.load(request, puzzle, play.first_result), Outcome())

    def too_early(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        """For the link of a friend whose date is ahead."""
        context = self.game_context(puzzle.length) | {
            "day": puzzle.day,
            "is_tomorrow": puzzle.day == timezone.localdate() + days.DAY,
            "todays_url": self.game.url_of(self._todays(puzzle.length)),
        }
        return render(request, "game/too_early.html", context)

    @method_decorator(require_POST)
    def new_word(self, request: Request) -> HttpResponse:
        length = self._length(request, request.POST.get("length", ""))
        if "keep" in request.POST:
            messages.info(request, "That word is kept for later, under Play, in Open rounds.")
        return self.again(request, dealing.deal(self.game, request.visitor.player, length))

    def opening_round(self, request: Request) -> R:
        """What the game's front page shows."""
        player = request.visitor.player
        length = self.preferred_length(player)
        for usual in today.lengths_to_open(self.game, player, length):
            daily = self.load(request, self._todays(usual))
            if daily.is_open and daily.counts:
                return daily
        return self.load(
            request, dealing.resume_or_deal(self.game, player, length, any_length=True)
        )

    @method_decorator(require_safe)
    def home(self, request: Request) -> HttpResponse:
        if "practice" not in request.GET:
            return self.render(request, self.opening_round(request), Outcome())
        length = self._length(request, request.GET.get("practice", ""))
        return self.show(
            request, dealing.resume_practice(self.game, request.visitor.player, length)
        )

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
    def everyone(self, request: Request, pk: int) -> HttpResponse:
        """How the site's players did on a daily. Its end panel loads this afterwards."""
        played = get_object_or_404(self.game.objects.of(request.visitor.player).finished(), pk=pk)
        if not (scores := crowd.scores(played)):
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        chart = self.crowd_chart(scores, played)
        context: Context = {"players": scores.total(), "chart": chart}
        if not crowd.finishers(played).filter(pk=pk).exists():
            context |= {"chart": [bar._replace(is_marked=False) for bar in chart], "is_apart": True}
        else:
            points = self.game.variants[played.variant_name].points
            own = points(played.tries) if played.won else 0
            worse = sum(n for tries, n in scores.items() if (points(tries) if tries else 0) < own)
            context["better_than"] = whole_percentage(worse, scores.total())
        return render(request, "game/ending.html#everyone", context)

    def crowd_chart(self, scores: Counter[int], played: R) -> list[Bar]:
        """`scores` is by tries, with 0 for those who didn't get the word."""
        by_tries = {str(tries): scores[tries] for tries in range(1, TRIES + 1)} | {"X": scores[0]}
        return bars(by_tries, marked=str(played.tries) if played.won else "X")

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
        day = timezone.localdate()
        return self.game.series(length).by_day(day, day)
