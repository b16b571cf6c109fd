import secrets
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from game.choices import LENGTHS
from game.players.models import Player
from game.rounds.entries import RoundEntry
from game.rounds.models import NumberedRound
from game.rounds.points import Variant
from game.rounds.querysets import RoundQuerySet, Tries
from game.rounds.six_tries import SixTries
from game.rules.board import TRIES, State
from game.stats import carried
from game.stats.models import Statistics
from game.stats.streaks import DailyStreak
from game.words.series import series_of


def new_token() -> str:
    return secrets.token_urlsafe(12)


class WordGuessEntry(RoundEntry):
    hard: bool


class Round(SixTries, NumberedRound):
    """A round of Word Guess."""

    export_key = "rounds"
    export_entry = WordGuessEntry
    statistics_model = Statistics
    lengths, series = LENGTHS, staticmethod(series_of)
    variants = {
        str(length): Variant(
            label=f"Word Guess, {length} letters",
            length=length,
            points=lambda tries: TRIES + 1 - tries,
            outcome="Solved in {}",
            scoring="A win in one try earns 6 points, in two tries 5, and so on.",
            average=lambda points: TRIES + 1 - points,
            about_average="Avg is the average number of tries. A loss counts as 7.",
        )
        for length in LENGTHS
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

    class Meta(NumberedRound.Meta):
        indexes = [
            *NumberedRound.Meta.indexes,
            models.Index(fields=["player", "length", "-finished_at", "-id"], name="game_history"),
            models.Index(fields=["player", "length", "day"], name="game_dailies"),
            models.Index(
                fields=["day", "length", "finished_at"],
                name="game_crowd",
                condition=models.Q(day__isnull=False, finished_at__isnull=False),
            ),
        ]

    @classmethod
    def tally(cls, player: Player, counted: RoundQuerySet[Self]) -> Iterable[Statistics]:
        records: dict[int, Statistics] = {}
        # Columns, because a merge does this under its lock, and whole rounds are slow to load.
        rows = counted.values_list("length", "state", Tries("moves"), "started_at", "finished_at")
        for length, state, tries, start, end in rows:
            if length not in records:
                records[length] = Statistics(player=player, length=length)
            time = max(timedelta(), end - start)
            records[length].add_round(won=state == State.WON, tries=tries, time=time)
        for length, record in records.items():
            record.set_dailies(_won_by_day(player, length))
        return records.values()

    @cached_property
    def statistics(self) -> Statistics:
        """The player's, at this length. It is first read when the round is recorded or shown."""
        return Statistics.of(self.player, self.length)

    def record(self) -> None:
        record = self.statistics
        record.add_round(won=self.won, tries=self.tries, time=self.elapsed)
        if self.day:
            # Read afresh, because yesterday's daily may be finished after today's.
            record.set_dailies(_won_by_day(self.player, self.length))
        record.save()

    def rival(self) -> "Round | None":
        """The finished round of someone else that this one was challenged with."""
        if not self.challenge:
            return None
        rivals = Round.objects.finished().select_related("player__user")
        rival = rivals.filter(token=self.challenge, length=self.length, number=self.number).first()
        return rival if rival and rival.player_id != self.player_id else None


def _won_by_day(player: Player, length: int) -> dict[date, bool]:
    return Round.objects.of(player).filter(length=length).timely_dailies()


def whole_streak(player: Player, record: Statistics) -> DailyStreak:
    """The daily streak that the player is shown. The stored one is of rounds here alone."""
    brought = carried.Carried.of(player) if record.length == carried.LENGTH else None
    if brought is None:
        return record.dailies
    return brought.streak_with(_won_by_day(player, record.length), timezone.localdate())
