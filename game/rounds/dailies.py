"""Where a player stands with a game's dailies."""

from datetime import date

from django.utils import timezone

from game.players.models import Player
from game.rounds import play
from game.rounds.days import DAY
from game.rounds.models import NumberedRound, R
from game.stats.streaks import DailyStreak
from game.words.series import FIRST_DAY, SeriesName

_HABIT = 7 * DAY


def round_on(model: type[R], player: Player, series: SeriesName, day: date) -> R:
    """The day's result, else its open round, which may be unsaved."""
    return play.first_result(model, player, model.series(series).by_day(day, day))


def unfinished_url(
    model: type[NumberedRound], player: Player, series: SeriesName, recorded: DailyStreak
) -> str:
    """Of yesterday's daily, if it is begun and finishing it today adds to the streak."""
    today = timezone.localdate()
    is_lost_today = recorded.last_day == today and not recorded.run
    if today <= FIRST_DAY or recorded.last_day == today - DAY or is_lost_today:
        return ""
    played = round_on(model, player, series, today - DAY)
    return played.get_absolute_url() if played.is_open and played.bears_on_streak else ""


def streak_today(
    model: type[NumberedRound], player: Player, series: SeriesName, recorded: DailyStreak
) -> int:
    """A streak lives for as long as it can be saved."""
    today = timezone.localdate()
    standing, at_stake = recorded.on(today), recorded.on(today - DAY)
    is_saveable = at_stake > standing and unfinished_url(model, player, series, recorded)
    return at_stake if is_saveable else standing


def series_played_lately(model: type[NumberedRound], player: Player) -> set[SeriesName]:
    """Of the dailies that they played in the past week."""
    lately = model.objects.of(player).filter(
        day__gte=timezone.localdate() - _HABIT, started_at__isnull=False
    )
    return {SeriesName(*row) for row in lately.values_list("length", "language")}
