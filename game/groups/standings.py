"""A group's points, from its members' rounds and its seats' results. A guess stores none."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy
from numpy.typing import NDArray

from game.groups.models import Group, Member, SeatResult, monday_of
from game.rounds.days import DAY, is_over_everywhere
from game.rounds.points import COUNTS_HERE, scoring
from game.rounds.querysets import Tries
from game.rules.board import State
from game.web.caching import cached
from game.web.polling import fingerprint

PERIODS = {
    "week": gettext_lazy("This week"),
    "month": gettext_lazy("This month"),
    "all": gettext_lazy("All time"),
}
WEEK = timedelta(days=7)
# A daily may be finished on the next day, in a zone that is a day behind.
UNSETTLED = timedelta(days=3)

NO_GAME = -1

Points = NDArray[np.int32]


class Line(NamedTuple):
    place: int
    nickname: str
    points: int
    player_id: int | None


class Career(NamedTuple):
    games: int
    average: float | None
    # Of days in a row that earned points.
    best_streak: int


class Week(NamedTuple):
    monday: date
    winners: list[str]
    points: int
    is_final: bool = True


def first_unsettled_day() -> date:
    return timezone.now().date() - UNSETTLED + DAY


def is_final(group: Group, sunday: date) -> bool:
    """Sunday's word can be begun until that day is over everywhere, and finished on the next."""
    if is_over_everywhere(sunday + DAY):
        return True
    begun = group.attempts().open().filter(COUNTS_HERE, day=sunday, started_on__lte=sunday)
    return is_over_everywhere(sunday) and not begun.exists()


@dataclass
class Standings:
    group: Group
    today: date
    # For a page that needs only the latest days.
    since: date | None = None

    @cached_property
    def seats(self) -> list[Member]:
        return list(self.group.members.order_by("pk"))

    @property
    def first_day(self) -> date:
        return self.since or self.group.first_day

    @cached_property
    def points(self) -> Points:
        """[seat, day] from the first day."""
        return np.maximum(self._scores, 0)

    @cached_property
    def _scores(self) -> Points:
        """The points, or NO_GAME. Days that can no longer change are cached."""
        first = self.first_day
        if self.since:
            return self._earned(first, self.today)
        recent = max(first, first_unsettled_day())
        roster = [
            (seat.id, seat.player_id, seat.scores_from, seat.restatements) for seat in self.seats
        ]
        key = f"scores {fingerprint(self.group.token, first, recent, roster)}"
        settled = cached(key, lambda: self._earned(first, recent - DAY))
        return np.hstack([settled, self._earned(recent, self.today)])

    def _earned(self, first: date, last: date) -> Points:
        points = np.full((len(self.seats), max(0, (last - first).days + 1)), NO_GAME, np.int32)
        index_of = {seat.player_id: index for index, seat in enumerate(self.seats)}
        variant = self.group.variant
        rounds = scoring(self.group.attempts().filter(day__range=(first, last)), variant)
        columns = ("player_id", "day", "state", Tries("moves"))
        for player_id, day, state, tries in rounds.values_list(*columns):
            index = index_of.get(player_id)
            if index is not None and day >= self.seats[index].scores_from:
                points[index, (day - first).days] = variant.points(tries) * (state == State.WON)
        index_of = {seat.id: index for index, seat in enumerate(self.seats)}
        kept = SeatResult.objects.filter(seat__in=index_of, day__range=(first, last))
        for seat_id, day, earned, note in kept.values_list("seat", "day", "points", "note"):
            points[index_of[seat_id], (day - first).days] = NO_GAME if note else earned
        return points

    def between(self, first: date, last: date) -> Points:
        start, end = ((day - self.first_day).days for day in (first, last + DAY))
        return self.points[:, max(0, start) : max(0, end)]

    def start_of(self, period: str) -> date:
        starts = {"week": monday_of(self.today), "month": self.today.replace(day=1)}
        return max(self.first_day, starts.get(period) or self.months.get(period, date.min))

    def end_of(self, period: str) -> date:
        if month := self.months.get(period):
            return min(self.today, (month + 31 * DAY).replace(day=1) - DAY)
        return self.today

    @cached_property
    def months(self) -> dict[str, date]:
        """The first day of each past month, the latest first, by its name as a period."""
        months, month = {}, self.today.replace(day=1)
        while month > self.first_day:
            month = (month - DAY).replace(day=1)
            months[f"{month:%Y-%m}"] = month
        return months

    def has_games(self, period: str) -> bool:
        first, last = (day - self.first_day for day in (self.start_of(period), self.end_of(period)))
        return bool((self._scores[:, first.days : last.days + 1] != NO_GAME).any())

    def career(self, line: Line) -> Career:
        scores = self._scores[[seat.nickname for seat in self.seats].index(line.nickname)]
        games = scores[: max(0, (self.today - self.first_day).days + 1)]
        played = games[games != NO_GAME]
        breaks = np.flatnonzero(np.concatenate([[True], games <= 0, [True]]))
        average = self.group.variant.average(float(played.mean())) if played.size else None
        return Career(played.size, average, int(np.diff(breaks).max()) - 1)

    def ranking(self, period: str) -> list[Line]:
        """Ties share a place."""
        totals = self.between(self.start_of(period), self.end_of(period)).sum(axis=1)
        places = 1 + (totals > totals[:, None]).sum(axis=1)
        lines = [
            Line(place, seat.nickname, total, seat.player_id)
            for place, seat, total in zip(places.tolist(), self.seats, totals.tolist(), strict=True)
        ]
        return sorted(lines, key=lambda line: (line.place, line.nickname.casefold()))

    def past_weeks(self, most: int) -> list[Week]:
        """The latest first. A week in which nobody scored has no winner, and is left out."""
        weeks: list[Week] = []
        monday = monday_of(self.today) - WEEK
        while monday >= self.first_day and len(weeks) < most:
            sunday = monday + WEEK - DAY
            totals = self.between(monday, sunday).sum(axis=1)
            if best := int(totals.max()):
                winners = [
                    self.seats[index].nickname for index in np.flatnonzero(totals == best).tolist()
                ]
                weeks.append(Week(monday, winners, best, is_final(self.group, sunday)))
            monday -= WEEK
        return weeks
