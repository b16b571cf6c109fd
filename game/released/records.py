"""Released names of a player's record. They delegate, and the site doesn't use them."""

from dataclasses import dataclass, field
from typing import Any

from game.carried.records import Carried
from game.custom.editing import create
from game.custom.models import Item, WordSet
from game.models import Round
from game.stats.models import Player
from game.stats.writing import writing
from game.transfer.reading import CheckedFile, read_file


@dataclass(frozen=True)
class Export(CheckedFile):
    word_sets: list[dict[str, Any]] = field(default_factory=list)
    carried: Carried | None = None

    def __post_init__(self) -> None:
        self.sections.update(word_sets=self.word_sets, carried_over=[self.carried])


def read_export(data: bytes) -> Export:
    file = read_file(data)
    sets, carried = file.sections["word_sets"], next(iter(file.sections["carried_over"]), None)
    return Export(file.preferences, file.rounds, sets, carried, sections=file.sections)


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
