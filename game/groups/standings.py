"""A group's points, worked out from its members' rounds. A guess stores nothing for a group."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from django.utils import timezone
from django.utils.functional import cached_property
from numpy.typing import NDArray

from game.groups.models import Group, monday_of
from game.rounds.days import DAY, is_timely
from game.rounds.querysets import Tries
from game.rules import State
from game.web.caching import cached
from game.web.polling import fingerprint

PERIODS = {"week": "This week", "month": "This month", "all": "All time"}
WEEK = timedelta(days=7)
# A daily may be finished on the next day, in a zone that is a day behind.
UNSETTLED = timedelta(days=3)

Points = NDArray[np.int32]


class Seat(NamedTuple):
    """What the standings need of a member."""

    player_id: int
    nickname: str
    scores_from: date
    restatements: int


class Line(NamedTuple):
    place: int
    nickname: str
    points: int
    player_id: int


class Week(NamedTuple):
    monday: date
    winners: list[str]
    points: int


def seats_of(group: Group) -> list[Seat]:
    return list(map(Seat._make, group.members.order_by("pk").values_list(*Seat._fields)))


@dataclass
class Standings:
    group: Group
    seats: Sequence[Seat]
    today: date

    @cached_property
    def points(self) -> Points:
        """[seat, day] from the group's first day. Days that can no longer change are cached."""
        first = self.group.first_day
        recent = max(first, timezone.now().date() - UNSETTLED + DAY)
        roster = [(seat.player_id, seat.scores_from, seat.restatements) for seat in self.seats]
        key = f"standings {fingerprint(self.group.token, recent, roster)}"
        settled = cached(key, lambda: self._earned(first, recent - DAY))
        return np.hstack([settled, self._earned(recent, self.today)])

    def _earned(self, first: date, last: date) -> Points:
        points = np.zeros((len(self.seats), max(0, (last - first).days + 1)), np.int32)
        index_of = {seat.player_id: index for index, seat in enumerate(self.seats)}
        variant = self.group.variant
        rounds = (
            self.group.rounds().filter(day__range=(first, last), **variant.conditions).unforeseen()
        )
        columns = ("player_id", "day", "state", "started_on", "finished_on", Tries("moves"))
        for player_id, day, state, began, ended, tries in rounds.values_list(*columns):
            index = index_of.get(player_id)
            if index is None or state != State.WON or day < self.seats[index].scores_from:
                continue
            if is_timely(day, began, ended):
                points[index, (day - first).days] = variant.points(tries)
        return points

    def between(self, first: date, last: date) -> Points:
        start, end = ((day - self.group.first_day).days for day in (first, last + DAY))
        return self.points[:, max(0, start) : max(0, end)]

    def start_of(self, period: str) -> date:
        starts = {"week": monday_of(self.today), "month": self.today.replace(day=1)}
        return max(self.group.first_day, starts.get(period, date.min))

    def ranking(self, period: str) -> list[Line]:
        """Ties share a place."""
        totals = self.between(self.start_of(period), self.today).sum(axis=1)
        places = 1 + (totals > totals[:, None]).sum(axis=1)
        lines = [
            Line(place, seat.nickname, total, seat.player_id)
            for place, seat, total in zip(places.tolist(), self.seats, totals.tolist(), strict=True)
        ]
        return sorted(lines, key=lambda line: (line.place, line.nickname.casefold()))

    table = ranking  # Its released name.

    def past_weeks(self, most: int) -> list[Week]:
        """The latest first. A week in which nobody scored has no winner, and is left out."""
        weeks: list[Week] = []
        monday = monday_of(self.today) - WEEK
        while monday >= self.group.first_day and len(weeks) < most:
            totals = self.between(monday, monday + WEEK - DAY).sum(axis=1)
            if best := int(totals.max()):
                winners = [
                    self.seats[index].nickname for index in np.flatnonzero(totals == best).tolist()
                ]
                weeks.append(Week(monday, winners, best))
            monday -= WEEK
        return weeks
