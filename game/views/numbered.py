"""What stands around the board in any game of numbered words: the day, the streak, the links."""

from functools import cache

from django.urls import reverse
from django.utils import timezone

from game.models import Round
from game.players.models import Player
from game.players.visitors import Request
from game.records import parts
from game.rounds import dailies, dealing
from game.rounds.days import DAY, JUST_SEEN, time_to_midnight
from game.rounds.models import NumberedRound
from game.sharing import invitations, results
from game.stats.streaks import DailyStreak
from game.views.board import Context
from game.views.preferences import preferences_url
from game.views.record import links_at
from game.web.addresses import route_of
from game.words.series import SeriesName


def series_to_open(
    model: type[NumberedRound], player: Player, preferred: SeriesName
) -> list[SeriesName]:
    """The dailies that the front page opens on while they are unplayed, in order."""
    if player.opening != "auto":
        return [preferred] if player.opening == "on" else []
    shared = [series for series, _ in _company(model, player)]
    # A group's daily is no sign that they want their own too.
    is_habit = dailies.series_played_lately(model, player) - {*shared}
    own = [preferred] if is_habit or not (shared or model.objects.of(player).exists()) else []
    return sorted(dict.fromkeys(own + shared), key=lambda series: series != preferred)


def game_context(model: type[NumberedRound], series: SeriesName) -> Context:
    return (links_at(series) if model is Round else {}) | {
        "routes": model.routes,
        "game_title": model.title,
        "series": series,
        "all_series": model.series_names,
        "last_number": len(model.series(series).answers),
        "deals_words": True,
    }


def context(request: Request, played: NumberedRound, streak: DailyStreak) -> Context:
    context = game_context(type(played), played.series_name) | _today_tab(played, streak)
    # A streak in an end panel is that round's, so an older round shows none.
    context["shows_streak"] = played.bears_on_streak and (
        request.method == "POST"
        or (played.day == streak.last_day and context["daily_streak"] == streak.run)
    )
    if played.is_open and not played.counts:
        attempts = type(played).objects.of(played.player).filter(**played.puzzle.key)
        context["earlier"] = attempts.finished().values("pk").last()
    return context if request.htmx else context | _notes(played, streak) | _links(request, played)


def _links(request: Request, played: NumberedRound) -> Context:
    # An old round's address is its own. Any other may come to show another word.
    keeps_address = route_of(request) != f"{played.routes}:round"
    own_url = played.get_absolute_url() + invitations.query(played)
    return {
        "word_link": results.word_link(request, played),
        "keeps_address": keeps_address,
        "preferences_url": preferences_url(own_url if keeps_address else request.get_full_path()),
        # After signing in, a word that was only dealt gives way to a round in play.
        "after_sign_in": _is_only_dealt(request, played) and reverse(f"{played.routes}:home"),
    }


def _is_only_dealt(request: Request, played: NumberedRound) -> bool:
    if played.player.user_id or played.started_at or invitations.query(played):
        return False
    if played.pk or route_of(request) == f"{played.routes}:home":
        return True
    # Reloading the front page may lead to its board's address.
    return played.puzzle == dealing.deal(
        type(played), played.player, played.series_name, steady=True
    )


def _today_tab(played: NumberedRound, recorded: DailyStreak) -> Context:
    """Today's round is loaded only if the tab is drawn, which a practice round's end doesn't do."""
    model, today = type(played), timezone.localdate()

    @cache
    def todays() -> NumberedRound:
        return (
            played
            if played.day == today
            else dailies.round_on(model, played.player, played.series_name, today)
        )

    return {
        "is_todays": played.day == today,
        "is_today_done": lambda: todays().is_finished,
        "is_today_missed": lambda: (
            todays().is_finished and not (todays().won and todays().bears_on_streak)
        ),
        "daily_streak": dailies.streak_today(model, played.player, played.series_name, recorded),
        "best_daily_streak": recorded.best,
        "next_daily_in": time_to_midnight,
    }


def _notes(played: NumberedRound, recorded: DailyStreak) -> Context:
    today, series = timezone.localdate(), played.series(played.series_name)
    is_early = played.is_open and not played.day
    company = _company(type(played), played.player) if played.day else []
    unfinished = dailies.unfinished_url(type(played), played.player, played.series_name, recorded)
    is_next = played.day and recorded.last_day and recorded.last_day < played.day
    is_at_stake = is_next and played.is_open and played.bears_on_streak
    return {
        "streak_at_stake": recorded.on(played.day) if played.day and is_at_stake else 0,
        "unfinished_url": "" if played.day == today - DAY else unfinished,
        "is_tomorrows": is_early and played.number == series.number_on(today + DAY),
        "is_coming": is_early
        and played.number in series.numbers_from(today + DAY, today + JUST_SEEN),
        "is_foreseen": played.counts and played.is_foreseen,
        "company": [people for theirs, people in company if theirs == played.series_name],
    }


def _company(model: type[NumberedRound], player: Player) -> list[tuple[SeriesName, parts.Company]]:
    return [
        (model.variants[people.variant_name].series, people)
        for people in parts.company(player)
        if people.variant_name in model.variants
    ]
