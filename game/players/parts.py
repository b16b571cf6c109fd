"""Each app's part of a player's record. Merging, export, import and deletion go through these.

An app registers its part in its `records.py`. Rounds and their statistics need none.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Model
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.rounds.models import BaseRound
from game.stats.models import Player, Statistics
from game.stats.streaks import DailyStreak


def _nothing(*arguments: object) -> None:
    pass


class Section(NamedTuple):
    """One name in an export file."""

    export: Callable[[Player], object]
    # Checks an entry, given how many came before it. Without this, an import skips the section.
    read: Callable[[Any, int], object] | None = None
    store: Callable[[Player, list[Any]], object] = _nothing
    is_list: bool = True
    # Says what came of an import's entries, afterwards.
    report: Callable[[Player, Any], str] = lambda player, entries: ""


class Company(NamedTuple):
    """People with whom a player plays a daily."""

    name: str
    url: str
    variant_name: str


class Holding(NamedTuple):
    """Something of a player's that others can see."""

    name: str
    if_deleted: str


@dataclass(frozen=True)
class Part:
    # Those that point at a player.
    models: tuple[type[Model], ...]
    sections: dict[str, Section]
    # These four run while the players' records are held.
    merge: Callable[[Player, Player], object]
    # Other rounds of these numbered words are about to join these players' own.
    before_clash: Callable[[Sequence[Player], Sequence[BaseRound]], object] = _nothing
    after_import: Callable[[Player], object] = _nothing
    before_deletion: Callable[[Player], object] = _nothing
    # For pruning: the ids of players who can return or whom others see, and clearing up after.
    in_use: Callable[[], Iterable[Iterable[Any]]] = tuple
    after_pruning: Callable[[], object] = _nothing
    # The daily streak that a player is shown, if this part adds to it.
    daily_streak: Callable[[Player, Statistics], DailyStreak | None] = _nothing
    company: Callable[[Player], Iterable[Company]] = lambda player: ()
    holdings: Callable[[Player], Iterable[Holding]] = lambda player: ()


registered: list[Part] = []
register = registered.append


def sections() -> dict[str, Section]:
    return {key: section for part in registered for key, section in part.sections.items()}


def daily_streak(player: Player, record: Statistics) -> DailyStreak:
    streaks = (part.daily_streak(player, record) for part in registered)
    return next(filter(None, streaks), record.dailies)


def company(player: Player) -> list[Company]:
    return [found for part in registered for found in part.company(player)]


def holdings(player: Player) -> list[Holding]:
    return [found for part in registered for found in part.holdings(player)]


@receiver(pre_delete, sender=Player)
def _before_deletion(instance: Player, **signal: Any) -> None:
    instance.lock()
    for part in registered:
        part.before_deletion(instance)
