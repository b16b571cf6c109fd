"""Released names of a player's record. They delegate, and the site doesn't use them."""

from typing import Any

from game.custom.editing import create
from game.custom.models import Item, WordSet
from game.models import Round
from game.stats.models import Player
from game.stats.writing import writing


def make_set(player: Player, words: list[str], title: str, clue: str) -> WordSet:
    return create(player, [Item(word) for word in words], title=title, clue=clue)


def withdraw_with_the_setter(instance: Player, **signal: Any) -> None:
    WordSet.objects.of(instance).withdraw()


def lock_rounds(*players: Player) -> None:
    """Hold these players' rounds until the enclosing transaction ends."""
    with writing(*players):
        pass


def score_out_of_six(played: Round) -> str:
    return played.score
