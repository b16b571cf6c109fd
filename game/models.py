import secrets
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, Self

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from game.players.models import Player
from game.rounds.entries import RoundEntry, one_of
from game.rounds.models import NumberedRound
from game.rounds.points import Variant, points_for
from game.rounds.querysets import RoundQuerySet, Tries
from game.rounds.six_tries import SixTries
from game.rules.board import TRIES, State
from game.stats import carried
from game.stats.models import Statistics
from game.stats.streaks import DailyStreak
from game.words.languages import LANGUAGES
from game.words.series import SERIES_NAMES, SeriesName, series_of


def new_token() -> str:
    return secrets.token_urlsafe(12)


class WordGuessEntry(RoundEntry):
    language: Annotated[str, one_of(*LANGUAGES)] = "en"
    hard: bool


class Round(SixTries, NumberedRound):
    """A round of Word Guess."""

    export_key = "rounds"
    export_entry = WordGuessEntry
    statistics_model = Statistics
    series_names, series_of = SERIES_NAMES, staticmethod(series_of)
    variants = {
        series.slug: Variant(
            label=format_lazy("Word Guess, {}", series.label),
            series=series,
            points=points_for,
            outcome=gettext_lazy("Solved in {tries}"),
            scoring=gettext_lazy("A win in one try earns 6 points, in two tries 5, and so on."),
            average=lambda points: TRIES + 1 - points,
            about_average=gettext_lazy("Avg is the average number of tries. A loss counts as 7."),
        )
        for series in SERIES_NAMES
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
        records: dict[tuple[int, str], Statistics] = {}
        # Columns, because a merge does this under its lock, and whole rounds are slow to load.
        columns = ("length", "language", "state", Tries("moves"), "started_at", "finished_at")
        for length, language, state, tries, start, end in counted.values_list(*columns):
            if not (record := records.get((length, language))):
                record = Statistics(player=player, length=length, language=language)
                records[length, language] = record
            record.add_round(
                won=state == State.WON, tries=tries, time=max(timedelta(), end - start)
            )
        for record in records.values():
            record.set_dailies(_won_by_day(player, record.series))
        return records.values()

    @cached_property
    def statistics(self) -> Statistics:
        """The player's, in this series. It is first read when the round is recorded or shown."""
        return Statistics.of(self.player, self.series_name)

    def record(self) -> None:
        record = self.statistics
        record.add_round(won=self.won, tries=self.tries, time=self.elapsed)
        if self.day:
            # Read afresh, because yesterday's daily may be finished after today's.
            record.set_dailies(_won_by_day(self.player, self.series_name))
        record.save()

    def rival(self) -> "Round | None":
        """The finished round of someone else that this one was challenged with."""
        if not self.challenge:
            return None
        rivals = Round.objects.finished().select_related("player__user")
        rival = rivals.filter(token=self.challenge, **self.puzzle.key).first()
        return rival if rival and rival.player_id != self.player_id else None


def _won_by_day(player: Player, series: SeriesName) -> dict[date, bool]:
    return Round.objects.of(player).filter(**series.key).timely_dailies()


def whole_streak(player: Player, record: Statistics) -> DailyStreak:
    """The daily streak that the player is shown. The stored one is of rounds here alone."""
    brought = carried.Carried.of(player) if record.series == carried.SERIES else None
    if brought is None:
        return record.dailies
    return brought.streak_with(_won_by_day(player, record.series), timezone.localdate())
