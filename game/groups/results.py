"""Keeping what a member's rounds earned with their seat."""

from datetime import date

from game.groups.models import Member, SeatResult
from game.rounds.days import ON_TIME
from game.rounds.points import COUNTS_HERE, judged
from game.sharing.watching import colours_of


def keep_results(seat: Member, last: date = date.max, **which: object) -> date | None:
    """Copy its player's days to the seat, with no letters. Returns the latest of them."""
    variant = seat.group.variant
    rounds = seat.group.anyones_rounds().filter(COUNTS_HERE, ON_TIME, player=seat.player_id)
    results = [
        SeatResult(
            seat=seat,
            day=played.day,
            won=played.won,
            tries=played.tries,
            points=variant.points(played.tries) if played.won and not played.objection else 0,
            rows=colours_of(played.board.rows),
            note=played.objection if played.won else "",
            earned_at=played.finished_at,
        )
        for played in judged(rounds.filter(day__range=(seat.scores_from, last), **which), variant)
    ]
    SeatResult.objects.bulk_create(results, ignore_conflicts=True)  # A day's first result stands.
    return max((result.day for result in results), default=None)
