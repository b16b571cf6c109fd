"""Which word a player gets next."""

import random

from django.utils import timezone

from game.rounds import R
from game.stats.models import Player
from game.words import Puzzle


def deal(game: type[R], player: Player, length: int, *, steady: bool = False) -> Puzzle:
    """A word that the player hasn't played, or any word once they have played them all.

    A steady deal gives the same word until they play one, so it needn't be stored.
    """
    series, today = game.series(length), timezone.localdate()
    finished = game.played_numbers(player, length)
    begun = game.objects.of(player).open().filter(length=length).values_list("number", flat=True)
    in_hand = sum(1 << number for number in set(begun))
    todays = 1 << series.number_on(today)
    every = (1 << len(series.answers) + 1) - 2
    choices = (every & ~taken for taken in (finished | in_hand | todays, finished, in_hand, 0))
    free = next(filter(None, choices))
    dice = random.Random(f"{player.pk} {free.bit_count()}" if steady and player.pk else None)
    return series.by_number(_pick_bit(free, dice), today)


def resume_or_deal(game: type[R], player: Player, length: int, *, any_length: bool) -> Puzzle:
    """The player's latest open round, else a new word of this length."""
    rounds = game.objects.of(player).open()
    latest = (rounds if any_length else rounds.filter(length=length)).first()
    if latest is None:
        return deal(game, player, length, steady=True)
    if latest.day:
        return latest.puzzle
    return game.series(latest.length).by_number(latest.number, timezone.localdate())


def _pick_bit(bits: int, dice: random.Random) -> int:
    """A set bit, each as likely as any other, found by halving."""
    rank, low, high = dice.randrange(bits.bit_count()), 0, bits.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (bits >> middle).bit_count() > rank else (low, middle)
    return low
