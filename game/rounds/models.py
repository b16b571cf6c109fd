"""What a stored round is in any game on the site: a word, its moves and their times."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, ClassVar, Self, TypeVar

from django.apps import apps
from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.players.models import Player
from game.players.writing import writing
from game.rounds import days
from game.rounds.entries import RoundEntry
from game.rounds.points import Variant
from game.rounds.querysets import RoundQuerySet
from game.rules.board import BaseBoard, State
from game.rules.narration import MARK_NAMES, MarkNames
from game.sentences import Sentence
from game.stats.models import LONGEST_SITTING
from game.words.series import AnyPuzzle, Puzzle, Series, SeriesName

FINISHED = (State.WON, State.LOST)
# Of one game. It keeps an export small enough to import.
MOST_ROUNDS = 500_000
FULL = Sentence(
    "record_full",
    "A record can hold {most_rounds} rounds of a game, and yours is full.",
    most_rounds=MOST_ROUNDS,
)


class AnyRound(models.Model):
    """All that the move path needs. A subclass adds the columns of its puzzle's `key`."""

    # The namespace of its game's home, daily and statistics, where its page's header leads.
    routes: ClassVar[str] = "game"
    title: ClassVar[str]
    mark_names: ClassVar[MarkNames] = MARK_NAMES
    # What else must hold for a round with no moves to be worth nothing.
    untouched: ClassVar[models.Q] = models.Q()

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+", db_index=False)
    length = models.PositiveSmallIntegerField()
    attempt = models.PositiveIntegerField(default=1)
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
    imported_at = models.DateTimeField(
        null=True, blank=True, help_text="Empty if all of it was played on this site."
    )

    objects = RoundQuerySet.as_manager()

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return self.url_of(self.puzzle)

    @classmethod
    def url_of(cls, puzzle: Any) -> str:
        raise NotImplementedError

    @classmethod
    def rebuild_statistics(cls, player: Player) -> None:
        """Work out afresh what `record` keeps, if anything."""

    @property
    def puzzle(self) -> AnyPuzzle:
        raise NotImplementedError

    @property
    def answer(self) -> str:
        raise NotImplementedError

    @property
    def word_language(self) -> str:
        raise NotImplementedError

    @property
    def spelling(self) -> str:
        """The answer with its accents."""
        return self.answer

    @property
    def board(self) -> BaseBoard:
        raise NotImplementedError

    @property
    def mode(self) -> str:
        raise NotImplementedError

    def take_preferences(self, player: Player) -> None:
        """Follow the player's choice of rules. Called only until the first move."""
        raise NotImplementedError

    def take_up(self, puzzle: Any, attempts: Sequence[Self]) -> None:
        """Become the open round of this puzzle, among the player's attempts at its word."""
        self.counts = self.counts_after(attempts)

    def is_result_of(self, puzzle: Any) -> bool:
        return self.is_finished

    def record(self) -> None:
        """Add this round, just finished and saved, to the player's statistics, if it has any."""

    def counts_after(self, earlier: Iterable[Self]) -> bool:
        """A word counts once."""
        return not any(other.is_finished for other in earlier)

    @property
    def word_key(self) -> tuple[object, ...]:
        return tuple(self.puzzle.key.values())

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

    @property
    def time(self) -> timedelta | None:
        """What is worth showing. The clock starts at the first move, so a win in one has none."""
        is_instant = self.is_finished and self.finished_at == self.started_at
        return None if is_instant or self.elapsed > LONGEST_SITTING else self.elapsed


class NumberedRound(AnyRound):
    """A round of a numbered word, which may be a daily, and which goes into statistics."""

    # Where its rounds go in an export file, and what each one holds there.
    export_key: ClassVar[str]
    export_entry: ClassVar[type[RoundEntry]] = RoundEntry
    series_names: ClassVar[tuple[SeriesName, ...]]
    series_of: ClassVar["staticmethod[[int, str], Series]"]
    statistics_model: ClassVar[Any]
    # By a name that no other game's variant has.
    variants: ClassVar[dict[str, Variant]] = {}

    language = models.CharField(max_length=2, db_default="en", default="en")
    number = models.PositiveIntegerField()
    day = models.DateField(null=True, blank=True, help_text="Set when played as a day’s word.")

    # Again, or mypy takes each game's rounds for plain NumberedRounds.
    objects = RoundQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        abstract = True
        constraints = [
            # Two first moves at once claim the same attempt, so only one is stored.
            models.UniqueConstraint(
                *("player", "length", "number", "attempt", "language"),
                name="%(app_label)s_one_round_per_attempt",
            )
        ]
        indexes = [
            models.Index(fields=["player", "state", "-updated_at"], name="%(app_label)s_by_state"),
            # An import knows a round by when it began.
            models.Index(fields=["player", "started_at", "number"], name="%(app_label)s_by_start"),
        ]

    def __str__(self) -> str:
        return f"{self.series_name}/{self.number}"

    @classmethod
    def url_of(cls, puzzle: Puzzle) -> str:
        series = [puzzle.series] if len(cls.series_names) > 1 else []
        route = f"{cls.routes}:{'day' if puzzle.day else 'word'}"
        return reverse(route, args=[*series, puzzle.day or puzzle.number])

    @classmethod
    def series(cls, name: SeriesName) -> Series:
        return cls.series_of(name.length, name.language)

    @classmethod
    def tally(cls, player: Player, counted: RoundQuerySet[Self]) -> Iterable[models.Model]:
        """Unsaved statistics of these rounds, which come in order of finishing."""
        raise NotImplementedError

    @classmethod
    def rebuild_statistics(cls, player: Player) -> None:
        with writing(player):
            records = cls.tally(player, cls.objects.of(player).counted().reverse())
            cls.statistics_model.objects.filter(player=player).delete()
            cls.statistics_model.objects.bulk_create(records)

    @property
    def series_name(self) -> SeriesName:
        return SeriesName(self.length, self.language)

    @property
    def word_language(self) -> str:
        return self.language

    @property
    def spelling(self) -> str:
        return self.series(self.series_name).spellings[self.number - 1]

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.series_name, self.number, self.day)

    @property
    def answer(self) -> str:
        return self.series(self.series_name).answer(self.number)

    @property
    def variant_name(self) -> str:
        return self.series_name.slug

    def take_variant(self, name: str) -> None:
        """Play this one round that way, whatever the player prefers. Only before its first move."""

    @property
    def is_late(self) -> bool:
        """A daily that isn't being played on its own day, and so is left out of daily streaks."""
        if not self.day:
            return False
        today = timezone.localdate()
        return not days.is_on_time(self.day, self.started_on or today, self.finished_on or today)

    @property
    def bears_on_streak(self) -> bool:
        return bool(self.day and self.counts and not self.is_late)

    @property
    def is_foreseen(self) -> bool:
        """Its player had just seen the word, so it wins no challenge and no points."""
        now, others = timezone.now(), type(self).objects.of(self.player).exclude(pk=self.pk)
        clues = days.showed_the_word(self.started_at or now, self.finished_at or now)
        return others.filter(clues, **self.puzzle.key).exists()

    def take_up(self, puzzle: Puzzle, attempts: Sequence[Self]) -> None:
        # A word has one open round, which becomes the daily when the word's day comes. A day
        # has one result, so playing it again is practice.
        day = self.day or puzzle.day
        is_settled = any(other.is_finished and other.day == day for other in attempts)
        self.day = None if is_settled else day
        super().take_up(puzzle, attempts)

    def is_result_of(self, puzzle: Puzzle) -> bool:
        return self.is_finished and puzzle.day in (None, self.day)

    def counts_after(self, earlier: Iterable[Self]) -> bool:
        """A word counts once, except that a daily counts despite practice before its day.

        A word that was only just lost can't be won that way.
        """
        return all(
            self.day
            and other.day != self.day
            and other.finished_on < self.day - (timedelta() if other.won else days.JUST_SEEN)
            for other in earlier
            if other.finished_on
        )


A = TypeVar("A", bound=AnyRound)
R = TypeVar("R", bound=NumberedRound)


def round_models() -> list[type[AnyRound]]:
    """Every kind of round. Merging covers them all."""
    return [model for model in apps.get_models() if issubclass(model, AnyRound)]


def numbered_models() -> list[type[NumberedRound]]:
    """The kinds with numbered words. Export and import cover them all."""
    return [model for model in round_models() if issubclass(model, NumberedRound)]
