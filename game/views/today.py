"""What a lobby says about the day: the Today tab, its notes, and what the front page opens on."""

from functools import cache

from django.utils import timezone

from game.players import parts
from game.rounds import dailies
from game.rounds.days import DAY, JUST_SEEN, time_to_midnight
from game.rounds.models import BaseRound
from game.stats.models import Player
from game.stats.streaks import DailyStreak
from game.views.table import Context


def lengths_to_open(game: type[BaseRound], player: Player, preferred: int) -> list[int]:
    """The dailies that the front page opens on while they are unplayed, in order."""
    if player.opening != "auto":
        return [preferred] if player.opening == "on" else []
    shared = [length for length, _ in _company(game, player)]
    lengths = filter(None, [*shared, dailies.usual_length(game, player, preferred)])
    return sorted(dict.fromkeys(lengths), key=lambda length: length != preferred)


def tab(played: BaseRound, recorded: DailyStreak) -> Context:
    """Today's round is loaded only if the tab is drawn, which a practice round's end doesn't do."""
    game, today = type(played), timezone.localdate()

    @cache
    def todays() -> BaseRound:
        return (
            played
            if played.day == today
            else dailies.round_on(game, played.player, played.length, today)
        )

    return {
        "is_todays": played.day == today,
        "is_today_begun": lambda: todays().day and todays().started_at,
        "is_today_done": lambda: todays().is_finished,
        "is_today_missed": lambda: (
            todays().is_finished and not (todays().won and todays().bears_on_streak)
        ),
        "daily_streak": dailies.streak_today(game, played.player, played.length, recorded),
        "best_daily_streak": recorded.best,
        "next_daily_in": time_to_midnight,
    }


def notes(played: BaseRound, recorded: DailyStreak) -> Context:
    today, series = timezone.localdate(), played.series(played.length)
    is_early = played.is_open and not played.day
    company = _company(type(played), played.player) if played.day else []
    unfinished = dailies.unfinished_url(type(played), played.player, played.length, recorded)
    return {
        "unfinished_url": "" if played.day == today - DAY else unfinished,
        "is_tomorrows": is_early and played.number == series.number_on(today + DAY),
        "is_coming": is_early
        and played.number in series.numbers_from(today + DAY, today + JUST_SEEN),
        "is_foreseen": played.counts and played.is_foreseen,
        "company": [people for length, people in company if length == played.length],
    }


def _company(game: type[BaseRound], player: Player) -> list[tuple[int, parts.Company]]:
    return [
        (game.variants[people.variant_name].length, people)
        for people in parts.company(player)
        if people.variant_name in game.variants
    ]
