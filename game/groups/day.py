"""A group's day: who has played, who is playing, and their grids."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils.translation import pgettext

from game.groups.models import Group, SeatResult
from game.groups.standings import Standings
from game.players.models import Player
from game.rounds.models import FINISHED, NumberedRound
from game.rounds.points import COUNTS_HERE, OBJECTIONS, judged
from game.rules.board import State
from game.sentences import say
from game.sharing.watching import SeenRow, seen_colours, seen_rows

# Of a long Antiwordle round, only the end is drawn.
MOST_ROWS = 8


class Card(NamedTuple):
    nickname: str
    is_own: bool
    outcome: str
    points: int | None  # None while it is in play.
    rows: list[SeenRow]
    # Such as why it earns nothing.
    note: Any = ""
    # Of a result that was pasted in.
    result_id: int | None = None


@dataclass(frozen=True)
class Day:
    cards: list[Card]
    # Those who have begun, with a card or without.
    players: int
    playing: int
    absent: list[str]
    has_finished: bool
    # The viewer's seat has a result, which their own round wouldn't change.
    is_settled: bool = False

    @property
    def finished(self) -> int:
        return self.players - self.playing


def has_finished(group: Group, player: Player, day: date) -> bool:
    """Practice before the day isn't enough: the daily is then still to play, and counts."""
    attempts = group.anyones_rounds().of(player).filter(**group.puzzle_on(day).key)
    return attempts.finished().filter(Q(day=day) | Q(finished_on__gte=day)).exists()


def day_of(standings: Standings, day: date, viewer: Player, most_cards: int) -> Day:
    group, seats = standings.group, standings.seats
    results = SeatResult.objects.filter(seat__in=[seat.id for seat in seats], day=day)
    kept, begun = {result.seat_id: result for result in results}, _begun(group, day)
    earned = dict(zip(seats, standings.between(day, day).sum(axis=1).tolist(), strict=True))
    shown = {seat: kept.get(seat.id) or begun.get(seat.player_id) for seat in seats}
    players = [(seat, played) for seat, played in shown.items() if played]
    players.sort(key=lambda entry: (entry[0].player_id != viewer.pk, -earned[entry[0]]))
    with_letters, variant = has_finished(group, viewer, day), group.variant
    cards = []
    for seat, played in players[:most_cards]:
        outcome = (
            variant.outcome.format(tries=played.tries) if played.won else say("missed", "Missed it")
        )
        card = Card(seat.nickname, seat.player_id == viewer.pk, outcome, earned[seat], [])
        if isinstance(played, SeatResult):
            rows = seen_colours(played.rows[-MOST_ROWS:])
            card = card._replace(rows=rows, note=OBJECTIONS.get(played.note))
            if group.is_on_the_times:
                card = card._replace(
                    result_id=played.pk, note=say("hard_mode", "Hard mode") if played.hard else ""
                )
        else:
            latest = played.board.rows[-MOST_ROWS:]
            rows = seen_rows(latest, with_letters=with_letters, language=played.language)
            card = _of_round(card._replace(rows=rows), played)
        cards.append(card)
    absent = [seat.nickname for seat, played in shown.items() if not played]
    playing = sum(isinstance(played, NumberedRound) and played.is_open for _, played in players)
    is_settled = any(seat.player_id == viewer.pk and seat.id in kept for seat in seats)
    return Day(cards, len(players), playing, absent, with_letters, is_settled)


def _begun(group: Group, day: date) -> dict[int | None, NumberedRound]:
    """By player: the round that counts or, to explain a 0, one that they finished anyway."""
    rounds = group.attempts().filter(day=day, started_at__isnull=False).exclude(state=State.SHELVED)
    rounds = rounds.filter(COUNTS_HERE | Q(state__in=FINISHED)).alias(is_first=COUNTS_HERE)
    return {one.player_id: one for one in judged(rounds, group.variant).order_by("is_first")}


def _of_round(card: Card, played: Any) -> Card:
    if played.is_open:
        return card._replace(
            outcome=say("playing", "Playing"), points=None, note=OBJECTIONS.get(played.objection)
        )
    if played.gave_up:
        return card._replace(outcome=pgettext("someone", "Gave up"))
    if played.won and not card.points:
        return card._replace(note=OBJECTIONS[played.objection or "before joining"])
    return card
