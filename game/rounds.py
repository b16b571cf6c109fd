"""What a stored round is in any game on the site: a word, its moves and their times."""

from collections.abc import Iterable
from datetime import timedelta
from typing import ClassVar, Self, TypeVar

from django.apps import apps
from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.rules import BaseBoard, State
from game.stats.models import Player
from game.words import Puzzle, Series

FINISHED = (State.WON, State.LOST)

M = TypeVar("M", bound=models.Model, covariant=True)


class RoundQuerySet(models.QuerySet[M]):
    def of(self, player: Player) -> Self:
        return self.filter(player=player) if player.pk else self.none()

    def open(self) -> Self:
        return self.filter(state=State.OPEN).order_by("-updated_at")

    def finished(self) -> Self:
        return self.filter(finished_at__isnull=False).order_by("-finished_at", "-pk")

    def unstarted(self) -> Self:
        """Dealt and never touched, so nothing is lost with them."""
        untouched = getattr(self.model, "untouched", models.Q())
        return self.filter(untouched, state=State.OPEN, started_at=None)

    def counted(self) -> Self:
        return self.filter(counts=True).finished()


class BaseRound(models.Model):
    # The namespace of the game's routes.
    routes: ClassVar[str]
    title: ClassVar[str]
    # Where its rounds go in an export file, and which fields they have beyond the shared ones.
    export_key: ClassVar[str]
    own_fields: ClassVar[tuple[str, ...]]

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+", db_index=False)
    length = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()
    attempt = models.PositiveIntegerField(default=1)
    day = models.DateField(null=True, blank=True, help_text="Set when played as a day’s word.")
    moves = models.JSONField(default=list, blank=True)
    state = models.CharField(
        max_length=7, choices=[(state.value, state.value) for state in State], default="open"
    )
    counts = models.BooleanField(default=True, help_text="Off for a word played again.")
    started_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # The player's own dates, which the times above can't give once their zone is forgotten.
    started_on = models.DateField(null=True, blank=True)
    finished_on = models.DateField(null=True, blank=True)

    objects = RoundQuerySet.as_manager()

    class Meta:
        abstract = True
        constraints = [
            # Two first moves at once claim the same attempt, so only one is stored.
            models.UniqueConstraint(
                "player", "length", "number", "attempt", name="%(app_label)s_one_round_per_attempt"
            )
        ]
        indexes = [
            models.Index(fields=["player", "state", "-updated_at"], name="%(app_label)s_by_state")
        ]

    def __str__(self) -> str:
        return f"No. {self.number}, {self.length} letters"

    def get_absolute_url(self) -> str:
        return self.url_of(self.puzzle)

    @classmethod
    def url_of(cls, puzzle: Puzzle) -> str:
        if puzzle.day:
            return reverse(f"{cls.routes}:day", args=[puzzle.length, puzzle.day])
        return reverse(f"{cls.routes}:word", args=[puzzle.length, puzzle.number])

    @classmethod
    def series(cls, length: int) -> Series:
        raise NotImplementedError

    @classmethod
    def played_numbers(cls, player: Player, length: int) -> int:
        """The words that the player has finished, as bits: bit k stands for word k."""
        raise NotImplementedError

    @classmethod
    def rebuild_statistics(cls, player: Player) -> None:
        raise NotImplementedError

    @property
    def board(self) -> BaseBoard:
        raise NotImplementedError

    @property
    def mode(self) -> str:
        raise NotImplementedError

    def take_preferences(self, player: Player) -> None:
        """Follow the player's choice of rules. Called only until the first move."""
        raise NotImplementedError

    def record(self) -> None:
        """Add this round, just finished and saved, to the player's statistics."""
        raise NotImplementedError

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.length, self.number, self.day)

    @property
    def answer(self) -> str:
        return self.series(self.length).answer(self.number)

    @property
    def is_open(self) -> bool:
        return self.state == State.OPEN

    @property
    def is_finished(self) -> bool:
        return self.state in FINISHED

    @property
    def won(self) -> bool:
        return self.state == State.WON

    @property
    def gave_up(self) -> bool:
        return self.state == State.LOST and self.board.state is State.OPEN

    @property
    def result(self) -> str:
        return "gave up" if self.gave_up else self.state

    @property
    def tries(self) -> int:
        return len(self.moves)

    @property
    def elapsed(self) -> timedelta:
        if self.started_at is None:
            return timedelta()
        return max(timedelta(), (self.finished_at or timezone.now()) - self.started_at)

    def counts_after(self, earlier: Iterable["BaseRound"]) -> bool:
        """A word counts once, except that a daily counts despite practice before its day."""
        return all(
            self.day and other.day != self.day and other.finished_on < self.day
            for other in earlier
            if other.finished_on
        )


R = TypeVar("R", bound=BaseRound)


def games() -> list[type[BaseRound]]:
    """Each game's round model. Merging, export and import cover them all."""
    return [model for model in apps.get_models() if issubclass(model, BaseRound)]
