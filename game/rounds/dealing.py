"""Which word a player gets next."""

import random

from django.utils import timezone

from game.players.models import Player
from game.rounds.days import JUST_SEEN
from game.rounds.models import R
from game.words.series import Puzzle, SeriesName


def deal(model: type[R], player: Player, name: SeriesName, *, steady: bool = False) -> Puzzle:
    """A word that the player hasn't played, or any word once they have played them all.

    A steady deal gives the same word until they play one, so it needn't be stored.
    """
    series, today = model.series(name), timezone.localdate()
    own = model.objects.of(player).filter(**name.key)
    finished = set(own.counted().values_list("number", flat=True))
    in_hand = set(own.open().values_list("number", flat=True))
    every = set(range(1, len(series.answers) + 1))
    unplayed = every - finished
    # Dailies that are due come last, and an open round is dealt again only when all else is played.
    fresh = unplayed - in_hand - series.numbers_from(today, today + JUST_SEEN)
    free = fresh or unplayed or every - in_hand or every
    whose = player.pk or player.browser_key
    dice = random.Random(f"{whose} {len(free)}" if steady and whose else None)
    return series.by_number(dice.choice(sorted(free, reverse=True)), today)


def resume_or_deal(model: type[R], player: Player, name: SeriesName, *, any_series: bool) -> Puzzle:
    """The player's latest open round, else a new word of this series."""
    rounds = model.objects.of(player).open()
    latest = (rounds if any_series else rounds.filter(**name.key)).first()
    if latest is None:
        return deal(model, player, name, steady=True)
    if latest.day:
        return latest.puzzle
    return model.series(latest.series_name).by_number(latest.number, timezone.localdate())


def resume_practice(model: type[R], player: Player, name: SeriesName) -> Puzzle:
    """The player's latest open round of this series that is no daily, else a new word."""
    todays = model.series(name).number_on(timezone.localdate())
    practice = model.objects.of(player).open().filter(day=None, **name.key)
    latest = practice.exclude(number=todays).first()
    return latest.puzzle if latest else deal(model, player, name, steady=True)
