"""Where a player stands with a game's dailies."""

from datetime import date
from typing import NamedTuple

from django.utils import timezone

from game.rounds import play
from game.rounds.days import DAY
from game.rounds.models import BaseRound, R
from game.stats.models import Player
from game.stats.streaks import DailyStreak
from game.words import FIRST_DAY

_HABIT = 7 * DAY


class Streak(NamedTuple):
    days: int
    best: int
    # Yesterday's daily, if it is begun and finishing it today adds to the streak.
    unfinished_url: str = ""


def round_on(game: type[R], player: Player, length: int, day: date) -> R:
    """The day's result, else its open round, which may be unsaved."""
    return play.first_result(game, player, game.series(length).by_day(day, day))


def streak_today(
    game: type[BaseRound], player: Player, length: int, recorded: DailyStreak
) -> Streak:
    """A streak lives for as long as it can be saved."""
    today = timezone.localdate()
    yesterday = today - DAY
    is_lost_today = recorded.last_day == today and not recorded.run
    if yesterday >= FIRST_DAY and recorded.last_day != yesterday and not is_lost_today:
        played = round_on(game, player, length, yesterday)
        if played.is_open and played.bears_on_streak:
            return Streak(recorded.on(yesterday), recorded.best, played.get_absolute_url())
    return Streak(recorded.on(today), recorded.best)


def usual_length(game: type[BaseRound], player: Player, preferred: int) -> int | None:
    """Of the dailies that they played in the past week, if any."""
    lately = game.objects.of(player).filter(
        day__gte=timezone.localdate() - _HABIT, started_at__isnull=False
    )
    lengths = list(lately.order_by("-started_at").values_list("length", flat=True))
    return preferred if preferred in lengths else next(iter(lengths), None)
