import secrets
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Self

from django.db import models
from django.utils.functional import cached_property

from game import words
from game.rounds.entries import RoundEntry
from game.rounds.models import BaseRound, Variant
from game.rounds.querysets import RoundQuerySet
from game.rounds.six_tries import SixTries
from game.rules import TRIES, State
from game.stats.lookups import save_row
from game.stats.models import Player, Statistics


def new_token() -> str:
    return secrets.token_urlsafe(12)


class WordGuessEntry(RoundEntry):
    hard: bool


class Round(SixTries, BaseRound):
    """A round of Word Guess."""

    export_key = "rounds"
    export_entry = WordGuessEntry
    statistics_model = Statistics
    variants = {
        str(length): Variant(
            label=f"Word Guess, {length} letters",
            length=length,
            points=lambda tries: TRIES + 1 - tries,
            outcome="Solved in {}",
            scoring="A win earns 7 minus its tries, and a hint is a try. A loss earns 0.",
            average=lambda points: TRIES + 1 - points,
            about_average="The average is of the tries, with a miss as 7.",
        )
        for length in words.LENGTHS
    }

    token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Names it in a challenge link."
    )
    challenge = models.CharField(
        max_length=16, blank=True, help_text="The token of the round that this one answers."
    )
    shows_username = models.BooleanField(
        db_default=False,
        default=False,
        help_text="Its link is from before display names, and named the account.",
    )

    # Again, or mypy takes these for plain AnyRounds.
    objects = RoundQuerySet.as_manager()  # type: ignore[misc]

    class Meta(BaseRound.Meta):
        indexes = [
            *BaseRound.Meta.indexes,
            models.Index(fields=["player", "length", "-finished_at", "-id"], name="game_history"),
            models.Index(fields=["player", "length", "day"], name="game_dailies"),
            models.Index(
                fields=["day", "length", "finished_at"],
                name="game_crowd",
                condition=models.Q(day__isnull=False, finished_at__isnull=False),
            ),
        ]

    @classmethod
    def series(cls, length: int) -> words.Series:
        return words.series(length)

    @classmethod
    def played_numbers(cls, player: Player, length: int) -> int:
        return player.statistics_for(length).played_numbers

    @classmethod
    def tally(cls, player: Player, counted: Iterable[Self]) -> Iterable[Statistics]:
        records: dict[int, Statistics] = {}
        for played in counted:
            if played.length not in records:
                records[played.length] = Statistics(player=player, length=played.length)
            played._add_to(records[played.length])
        for length, record in records.items():
            record.set_dailies(cls._timely_dailies(player, length))
        return records.values()

    @classmethod
    def restate(cls, player: Player, gained: Sequence[Self], lost: Sequence[Self]) -> None:
        for length in {played.length for played in (*gained, *lost)}:
            record = player.statistics_for(length)
            dropped = [played for played in lost if played.length == length]
            if any(played.elapsed == record.best_time for played in dropped):
                cls.rebuild_statistics(player)  # Only that can find the next best time.
                return
            for played in dropped:
                record.remove_round(won=played.won, tries=played.tries)
            for played in gained:
                if played.length == length:
                    played._add_to(record)
            counted = cls.objects.of(player).filter(length=length).counted().reverse()
            record.set_streaks(
                state == State.WON for state in counted.values_list("state", flat=True)
            )
            record.set_dailies(cls._timely_dailies(player, length))
            record.save()

    @cached_property
    def statistics(self) -> Statistics:
        """The player's, at this length. It is first read when the round is recorded or shown."""
        return self.player.statistics_for(self.length)

    def record(self) -> None:
        record = self.statistics
        self._add_to(record)
        if self.day:
            # Read afresh, because yesterday's daily may be finished after today's.
            record.set_dailies(self._timely_dailies(self.player, self.length))
        save_row(record)

    def rival(self) -> "Round | None":
        """The finished round of someone else that this one was challenged with."""
        if not self.challenge:
            return None
        rivals = Round.objects.finished().select_related("player__user")
        rival = rivals.filter(token=self.challenge, length=self.length, number=self.number).first()
        return rival if rival and rival.player_id != self.player_id else None

    def _add_to(self, record: Statistics) -> None:
        record.add_round(number=self.number, won=self.won, tries=self.tries, time=self.elapsed)

    @classmethod
    def _timely_dailies(cls, player: Player, length: int) -> dict[date, bool]:
        return cls.objects.of(player).filter(length=length).timely_dailies()
