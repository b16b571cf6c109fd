"""A record of five-letter dailies that a player brings from another site.

It is kept whole on the player, apart from the rounds, so no rebuild or group ever sees it.
"""

from collections.abc import Iterable
from datetime import date
from itertools import count, takewhile
from operator import attrgetter
from typing import Annotated, Self

from django.utils import timezone
from pydantic import AwareDatetime, BaseModel, Field, model_validator

from game.models import Round
from game.players.merging import CHOOSE_A_RECORD
from game.players.parts import Part, Section, register
from game.rounds.days import DAY
from game.rounds.entries import Strict
from game.rules import TRIES
from game.stats.models import Player, Statistics
from game.stats.streaks import DailyStreak
from game.transfer.reading import SLACK, BadFileError, checked
from game.web.polling import fingerprint

LENGTH, MOST_PLAYED, MOST_IN_A_FILE = 5, 20_000, 100

Count = Annotated[int, Field(ge=0, le=MOST_PLAYED)]


class Carried(BaseModel):
    played: Count
    win_rate: Annotated[int, Field(ge=0, le=100)]
    streak: Count
    best_streak: Count
    wins_by_tries: Annotated[list[Count], Field(min_length=TRIES, max_length=TRIES)]
    # The day on which the streak stood so.
    as_of: Annotated[date, Field(gt=date(2020, 1, 1), lt=date(9999, 1, 1))]
    # Version 1.0 didn't keep it.
    typed_at: AwareDatetime | None = None

    @classmethod
    def of(cls, player: Player) -> Self | None:
        return cls.model_validate(player.carried) if player.carried else None

    @property
    def won(self) -> int:
        return sum(self.wins_by_tries)

    @property
    def figures(self) -> dict[str, object]:
        return self.model_dump(exclude={"as_of", "typed_at"})

    @property
    def stored(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_none=True)

    @property
    def tag(self) -> str:
        """Names it in a form."""
        return fingerprint(self.figures)

    @model_validator(mode="after")
    def adds_up(self) -> Self:
        won, played = self.won, self.played
        if not played:
            raise ValueError("has no games played")
        if self.win_rate and not won:
            raise ValueError("needs its wins in 1 to 6, from the guess distribution")
        if won > played:
            raise ValueError(f"has {won:,} wins in its distribution, but only {played:,} played")
        if abs(100 * won / played - self.win_rate) >= 1:  # Sites round it either way.
            rate = f"{100 * won / played:.0f}%"
            raise ValueError(
                f"has {won:,} wins in {played:,}, which is {rate} and not {self.win_rate}%"
            )
        if self.streak > self.best_streak:
            raise ValueError("has a current streak that is longer than its best")
        if self.best_streak > won:
            raise ValueError(f"has a best streak that is longer than its {won:,} wins")
        if won and not self.best_streak:
            raise ValueError("has wins, so its best streak is at least 1")
        return self

    def streak_with(self, won_by_day: dict[date, bool], today: date) -> DailyStreak:
        """It goes on if the dailies here are won from its own day, or from the next."""
        here = DailyStreak.of(won_by_day)
        first = self.as_of if self.as_of in won_by_day else self.as_of + DAY
        run = len(list(takewhile(won_by_day.get, (first + DAY * days for days in count()))))
        best = max(here.best, self.best_streak, self.streak + run)
        if not here.last_day or here.last_day < self.as_of:
            # Today's word here is still to play.
            last_day = min(self.as_of, today - DAY)
            return DailyStreak(last_day, max(self.streak, here.on(self.as_of)), best)
        goes_on = run and here.last_day == first + DAY * (run - 1)
        return DailyStreak(here.last_day, max(here.run, self.streak + run if goes_on else 0), best)


def keep(player: Player, record: Carried | None) -> None:
    player.prefer(carried=record and record.stored)
    if record is None:
        take_in(player, ())  # One that was waiting takes its place.


def take_in(player: Player, arriving: Iterable[Carried | None]) -> None:
    """From a guest or a file. One that differs from theirs waits for the player to choose."""
    stored = Player.objects.filter(pk=player.pk).first() or player
    records: list[Carried] = []
    for record in filter(None, [*every_record(stored), *arriving]):
        if same := next((one for one in records if one.figures == record.figures), None):
            # Typed in again. Its streak has gone on from the first time.
            records[records.index(same)] = min(same, record, key=attrgetter("as_of"))
        else:
            records.append(record)
    if records:
        player.prefer(carried=records[0].stored, carried_rivals=[one.stored for one in records[1:]])


def every_record(player: Player) -> list[Carried]:
    """The one in use first."""
    return [Carried.model_validate(one) for one in [player.carried, *player.carried_rivals] if one]


def whole_streak(player: Player, record: Statistics) -> DailyStreak:
    """The daily streak that the player is shown. The stored one is of rounds here alone."""
    carried = Carried.of(player) if record.length == LENGTH else None
    if carried is None:
        return record.dailies
    won_by_day = Round.objects.of(player).filter(length=LENGTH).timely_dailies()
    return carried.streak_with(won_by_day, timezone.localdate())


class _Entry(Strict):
    carried_over: Carried | None


def _read(value: object, earlier: int) -> Carried | None:
    if earlier >= MOST_IN_A_FILE:
        raise BadFileError(f"The file has over {MOST_IN_A_FILE} carried-over records.")
    record = checked(_Entry, {"carried_over": value}).carried_over
    if record:  # An earlier release stored any date, and one in the future would never be outdated.
        record.as_of = min(record.as_of, timezone.localdate() + SLACK)
    return record


def _report(player: Player, entries: Iterable[Carried | None]) -> str:
    if not any(entries):
        return ""
    return CHOOSE_A_RECORD if player.carried_rivals else "Your carried-over record came with it."


register(
    Part(
        models=(),
        sections={
            "carried_over": Section(
                attrgetter("carried"), _read, take_in, is_list=False, report=_report
            ),
            "carried_rivals": Section(attrgetter("carried_rivals"), _read, take_in),
        },
        merge=lambda guest, account: take_in(account, every_record(guest)),
        daily_streak=whole_streak,
    )
)
