"""The ways in which stored rounds are picked out."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from django.db import models
from django.utils.translation import gettext_lazy

from game.players.models import Player
from game.rounds import days
from game.rules.board import State

if TYPE_CHECKING:
    from game.rounds.models import AnyRound

KINDS = {"daily": gettext_lazy("Dailies"), "practice": gettext_lazy("Practice")}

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

    def of_kind(self, kind: str) -> Self:
        """`daily`, `practice`, or anything else for both."""
        return self.filter(day__isnull=kind == "practice") if kind in KINDS else self

    def timely_dailies(self, *succeeded: models.Q) -> dict[date, bool]:
        """The days that were played on time, and whether each was won as `succeeded` asks."""
        won = models.Q(*succeeded, state=State.WON)
        is_won = models.ExpressionWrapper(won, models.BooleanField())
        return dict(self.filter(days.ON_TIME, counts=True).order_by().values_list("day", is_won))
