"""Every change to a race. Each holds any player first, and then the race."""

from datetime import timedelta
from secrets import SystemRandom
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from game.custom.models import WordSet
from game.errors import RefusedError
from game.models import Round
from game.players.models import Player
from game.players.names import are_alike
from game.players.writing import writing
from game.races.models import Phase, Race, Racer
from game.sentences import Sentence
from game.web.limits import DOUBLE_SEND
from game.words.series import SeriesName

MOST_RACERS = 200
# Before a word, and after one.
COUNTDOWN, PAUSE = timedelta(seconds=4), timedelta(seconds=20)
NEAR_DAYS = timedelta(days=7)


def _deal(race: Race, count: int) -> list[str]:
    """Words that it hasn't had: its set's while any are left, and otherwise everyday ones."""
    own = [item.spelling for item in race.word_set.items] if race.word_set else []
    if not (fresh := set(own) - set(race.words)):
        series = Round.series(SeriesName.nearest(race.length, race.language))
        today = timezone.localdate()
        # A daily's word would spoil it, or be known already.
        near = series.numbers_from(today - NEAR_DAYS, today + NEAR_DAYS)
        everyday = {series.spellings[number - 1] for number in set(series.daily_numbers) - near}
        fresh = everyday - set(race.words) or everyday
    return SystemRandom().sample(sorted(fresh), min(count, len(fresh)))


def create(host: Player, nickname: str, words: int, **settings: Any) -> Race:
    """The host of a set knows its words, and so only watches."""
    with writing(host):
        recent = Race.objects.filter(host=host, created_at__gt=timezone.now() - DOUBLE_SEND)
        for race in recent.filter(position=0, next_at=None, **settings):
            names = list(race.racers.values_list("nickname", flat=True))
            if len(race.words) == words and names in ([nickname], []):
                return race
        race = Race(host=host, **settings)
        race.words = _deal(race, words)
        race.save()
        if race.word_set:  # Or its own link would give the words away.
            WordSet.objects.filter(pk=race.word_set.pk).update(is_closed=True)
        else:
            race.racers.create(player=host, nickname=nickname)
    return race


def join(race: Race, player: Player, nickname: str) -> None:
    """Someone who is in it already takes that name."""
    with writing(player):
        race.hold()
        everyone = list(race.racers.all())
        own = next((one for one in reversed(everyone) if one.player_id == player.pk), None)
        others = [one for one in everyone if one != own and not one.is_removed]
        if own and own.is_removed:
            raise RefusedError(_("The host has taken you out of this race."))
        if race.word_set and race.host_id == player.pk:
            raise RefusedError(_("These are your own words, so you can only watch."))
        if any(are_alike(nickname, one.nickname) for one in others):
            raise RefusedError(_("Someone in this race has that nickname. Choose another."))
        if len(others) >= MOST_RACERS:
            raise RefusedError(
                _("This race is full: it has {most_racers} players.").format(
                    most_racers=MOST_RACERS
                )
            )
        own = own or Racer(race=race, player=player)
        own.nickname = nickname
        own.save()
        race.change()


def remove(racer: Racer) -> None:
    with transaction.atomic():
        racer.race.hold()
        Racer.objects.filter(pk=racer.pk).update(is_removed=True)
        racer.race.end_if_everyone_has()


def catch_up(race: Race) -> None:
    """Does what is due. While nobody looks, as when the server is down, no further word is lost."""
    if _due(race):
        with transaction.atomic():
            race.hold()
            if values := _due(race):
                race.change(**values)


def _due(race: Race) -> dict[str, object]:
    now = timezone.now()
    if race.next_at and race.next_at <= now:
        times = {"starts_at": now, "ends_at": now + race.time_limit, "next_at": None}
        return times | {"position": race.position + 1}
    if race.phase is Phase.BETWEEN and not race.next_at:
        return {"next_at": max(race.ends_at + PAUSE, now + COUNTDOWN)}
    return {}


# The race must be held for the rest.


def start(race: Race) -> None:
    if not race.racers.filter(is_removed=False).exists():
        raise RefusedError(Sentence("no_racers", "Nobody has joined yet."))
    if race.phase is Phase.LOBBY and not race.next_at:
        race.change(next_at=timezone.now() + COUNTDOWN)


def move_on(race: Race) -> None:
    soon = timezone.now() + COUNTDOWN
    if race.phase is Phase.PLAYING:
        race.change(ends_at=timezone.now())
    elif race.phase is Phase.BETWEEN:
        race.change(next_at=min(race.next_at or soon, soon))


def rematch(race: Race) -> None:
    if race.phase is Phase.OVER:
        dealt = _deal(race, len(race.words) + 1 - race.first)
        race.change(first=len(race.words) + 1, words=[*race.words, *dealt])


def choose_colours(race: Race, *, are_shown: bool) -> None:
    race.change(shows_colours=are_shown)
