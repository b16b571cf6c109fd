"""A group's day: who has played, who is playing, and their grids."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Q

from game.groups.models import Group
from game.groups.standings import Standings
from game.rules import BaseBoard, State
from game.sharing.watching import SeenRow, seen_rows
from game.stats.models import Player

# Of a long Antiwordle round, only the end is drawn.
MOST_ROWS = 8


class Card(NamedTuple):
    nickname: str
    is_own: bool
    outcome: str
    points: int | None  # None while it is in play.
    rows: list[SeenRow]


@dataclass(frozen=True)
class Day:
    cards: list[Card]
    # Those who have begun, with a card or without.
    players: int
    playing: int
    absent: list[str]
    has_finished: bool

    @property
    def finished(self) -> int:
        return self.players - self.playing


def has_finished(group: Group, player: Player, day: date) -> bool:
    """Practice before the day isn't enough: the daily is then still to play, and counts."""
    attempts = group.game.objects.of(player).filter(**group.puzzle_on(day).key)
    return attempts.finished().filter(Q(day=day) | Q(finished_on__gte=day)).exists()


def day_of(standings: Standings, day: date, viewer: Player, most_cards: int) -> Day:
    group = standings.group
    rounds = group.rounds().filter(day=day, started_at__isnull=False)
    begun = {
        player_id: (state, moves)
        for player_id, state, moves in rounds.values_list("player_id", "state", "moves")
        if state != State.SHELVED
    }
    earned = standings.between(day, day).sum(axis=1).tolist()
    players = [
        (seat, points)
        for seat, points in zip(standings.seats, earned, strict=True)
        if seat.player_id in begun
    ]
    players.sort(key=lambda entry: (entry[0].player_id != viewer.pk, -entry[1]))
    with_letters, variant = has_finished(group, viewer, day), group.variant
    answer = group.game.series(variant.length).answer(group.puzzle_on(day).number)
    outcomes = {State.OPEN: "Playing", State.WON: variant.outcome, State.LOST: "Missed it"}
    cards = []
    for seat, points in players[:most_cards]:
        state, moves = begun[seat.player_id]
        rows = BaseBoard(answer, tuple(moves)).rows[-MOST_ROWS:]
        cards.append(
            Card(
                nickname=seat.nickname,
                is_own=seat.player_id == viewer.pk,
                outcome=outcomes[State(state)].format(len(moves)),
                points=None if state == State.OPEN else points,
                rows=seen_rows(rows, with_letters=with_letters),
            )
        )
    absent = [seat.nickname for seat in standings.seats if seat.player_id not in begun]
    playing = sum(state == State.OPEN for state, _ in begun.values())
    return Day(cards, len(players), playing, absent, with_letters)
