"""The ways in which stored rounds are picked out."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from django.db import models

from game.rounds import days
from game.rules import State
from game.stats.models import Player

if TYPE_CHECKING:
    from game.rounds.models import AnyRound

KINDS = {"daily": "Dailies", "practice": "Practice"}

M = TypeVar("M", bound=models.Model, covariant=True)


class Tries(models.Func):
    function = "json_array_length"
    output_field = models.IntegerField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="jsonb_array_length")


class RoundQuerySet(models.QuerySet[M]):
    def of(self, player: Player) -> Self:
        return self.filter(player=player) if player.pk else self.none()

    def open(self) -> Self:
        return self.filter(state=State.OPEN).order_by("-updated_at")

    def finished(self) -> Self:
        return self.filter(finished_at__isnull=False).order_by("-finished_at", "-pk")

    def unstarted(self) -> Self:
        """Dealt and never touched, so nothing is lost with them."""
        untouched = cast("type[AnyRound]", self.model).untouched
        return self.filter(untouched, state=State.OPEN, started_at=None)

    def counted(self) -> Self:
        return self.filter(counts=True).finished()

    def contending(self) -> Self:
        """Those that a merge can change: a round that has stopped counting never counts again."""
        return self.filter(models.Q(counts=True) | models.Q(state=State.OPEN))

    def around(self, rounds: Iterable["AnyRound"]) -> Self:
        """Every round of these rounds' words, and perhaps some others."""
        keys = [played.puzzle.key for played in rounds]
        if not keys:
            return self.none()
        return self.filter(**{f"{name}__in": {key[name] for key in keys} for name in keys[0]})

    def unforeseen(self) -> Self:
        """Without those whose player had just seen the word, in another round of it."""
        same = {name: models.OuterRef(name) for name in ("player", "length", "number")}
        times = (models.OuterRef(name) for name in ("started_at", "finished_at"))
        others = self.model._base_manager.filter(days.showed_the_word(*times), **same)
        return self.exclude(models.Exists(others.exclude(pk=models.OuterRef("pk"))))

    def of_kind(self, kind: str) -> Self:
        """`daily`, `practice`, or anything else for both."""
        return self.filter(day__isnull=kind == "practice") if kind in KINDS else self

    def timely_dailies(self, *succeeded: models.Q) -> dict[date, bool]:
        """The days that were played on time, and whether each was won as `succeeded` asks."""
        dailies = self.filter(day__isnull=False).counted().order_by()
        is_won = models.ExpressionWrapper(
            models.Q(*succeeded, state=State.WON), models.BooleanField()
        )
        results = dailies.values_list("day", "started_on", "finished_on", is_won)
        return {day: won for day, began, ended, won in results if days.is_timely(day, began, ended)}
