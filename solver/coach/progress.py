"""What a player's latest rounds say about how they play."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from django.db.models import QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy

from game.models import Round
from game.players.models import Player
from game.rounds import querysets
from game.rules.board import HINT, TRIES
from game.words.series import SeriesName
from solver.coach.grading import Graded, Played, current_grade
from solver.coach.models import KeptGame
from solver.coach.records import kept_in

# Only these are read, so the page takes no longer with a long history.
LATEST = 100
# Fewer rounds than these would show luck, and not the player.
FOR_CHARTS, FOR_CLAIMS, FOR_A_HABIT = 5, 10, 3
OPENERS_SHOWN = 8
KINDS = querysets.KINDS | {"kept": gettext_lazy("Kept games")}


class OpenerRecord(NamedTuple):
    word: str
    played: int
    won: int
    mean_tries: float | None


class Habit(NamedTuple):
    kind: str
    rounds: int
    example: Played


def _latest(player: Player, series: SeriesName, kind: str) -> QuerySet[Round] | QuerySet[KeptGame]:
    if kind == "kept":
        return kept_in(player, series)[:LATEST]
    rounds = Round.objects.of(player).filter(**series.key).of_kind(kind).counted()
    return (rounds.order_by("-day") if kind == "daily" else rounds).select_related("grade")[:LATEST]


def fullest_kind(player: Player, series: SeriesName) -> str:
    return max(KINDS, key=lambda kind: _latest(player, series, kind).count())


@dataclass
class Progress:
    # The oldest first.
    rounds: list[Played]
    # Those that were given up with no guess, and so say nothing.
    left_out: int = 0

    @classmethod
    def of(cls, player: Player, series: SeriesName, kind: str) -> Self:
        latest: list[Played] = list(_latest(player, series, kind))
        rounds = [played for played in reversed(latest) if set(played.moves) - {HINT}]
        return cls(rounds, len(latest) - len(rounds))

    @cached_property
    def grades(self) -> dict[Played, Graded]:
        return {played: grade for played in self.rounds if (grade := current_grade(played))}

    @property
    def ungraded(self) -> list[Played]:
        """The latest first."""
        return [played for played in reversed(self.rounds) if played not in self.grades]

    @property
    def skills(self) -> list[int]:
        return [grade.skill for grade in self.grades.values() if grade.skill is not None]

    @property
    def tries(self) -> list[int]:
        """A loss is one more than the last try."""
        return [played.tries if played.won else TRIES + 1 for played in self.rounds]

    @property
    def halves(self) -> tuple[float, float] | None:
        """The mean skill of the earlier rounds, and of the later ones."""
        skills, half = self.skills, len(self.skills) // 2
        if self.ungraded or half < FOR_CLAIMS:
            return None
        return fmean(skills[:half]), fmean(skills[half:])

    @property
    def openers(self) -> list[OpenerRecord]:
        by_opener = defaultdict(list)
        for played in reversed(self.rounds):
            if played.moves[0] != HINT:
                by_opener[played.moves[0]].append(played)
        records = []
        for word, rounds in sorted(by_opener.items(), key=lambda item: -len(item[1])):
            wins = [played.tries for played in rounds if played.won]
            records.append(
                OpenerRecord(word, len(rounds), len(wins), fmean(wins) if wins else None)
            )
        return records[:OPENERS_SHOWN]

    @property
    def habit(self) -> Habit | None:
        counts = Counter(kind for grade in self.grades.values() for kind in grade.habits)
        for kind, rounds in counts.most_common(1):
            if rounds >= FOR_A_HABIT and len(self.grades) >= FOR_CLAIMS:
                showing = [played for played, grade in self.grades.items() if kind in grade.habits]
                return Habit(kind, rounds, showing[-1])
        return None
