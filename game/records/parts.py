"""Each app's part of a player's record. Merging, export, import and pruning go through these.

An app registers its part in its `records.py`. Rounds and their statistics need none.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.dispatch import Signal

from game.players.models import Player

# Sent with `players`, whose records are held, just before other rounds join their own. `rounds`
# are those of them that may be of words which a player has played already.
rounds_arriving = Signal()


class Section(NamedTuple):
    """One name in an export file."""

    export: Callable[[Player], object]
    # Checks an entry, given how many came before it. Without this, an import skips the section.
    read: Callable[[Any, int], object] | None = None
    store: Callable[[Player, list[Any]], object] = lambda player, entries: None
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
    sections: dict[str, Section]
    # Moves a guest's rows to another player, while both are held.
    merge: Callable[[Player, Player], object]
    # The ids of players whom others can see, and who so aren't pruned.
    in_use: Callable[[], Iterable[Iterable[Any]]] = tuple
    company: Callable[[Player], Iterable[Company]] = lambda player: ()
    holdings: Callable[[Player], Iterable[Holding]] = lambda player: ()


registered: list[Part] = []
register = registered.append


def sections() -> dict[str, Section]:
    return {key: section for part in registered for key, section in part.sections.items()}


def company(player: Player) -> list[Company]:
    return [found for part in registered for found in part.company(player)]


def holdings(player: Player) -> list[Holding]:
    return [found for part in registered for found in part.holdings(player)]
