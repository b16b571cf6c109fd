"""What a member's round earns, and keeping that with their seat."""

from datetime import date

from django.utils import timezone

from game.groups.models import Member, SeatResult
from game.rounds.days import is_timely
from game.rounds.models import BaseRound, Variant
from game.sharing.watching import colours_of

JUST_SEEN = "Had clues from another round of it"


def objection(played: BaseRound, variant: Variant, scores_from: date) -> str:
    """Why a finished daily earns nothing, as far as the round itself can tell."""
    if played.imported_at:
        return "Imported, not played here"
    if not played.counts:
        return "Had played the word before"
    if not (played.day and is_timely(played.day, played.started_on, played.finished_on)):
        return "Played after its day"
    if played.day < scores_from:
        return "Before the week they joined"
    return unmet_condition(played, variant)


def unmet_condition(played: BaseRound, variant: Variant) -> str:
    unmet = [name for name, value in variant.conditions.items() if getattr(played, name) != value]
    return variant.unmet.get(unmet[0], "Under other rules") if unmet else ""


def keep_results(seat: Member, last: date = date.max, **which: object) -> date | None:
    """Copy its player's days to the seat, with no letters. Returns the latest of them."""
    variant = seat.group.variant
    rounds = seat.group.games_rounds().counted().filter(player=seat.player_id, imported_at=None)
    rounds = rounds.filter(day__range=(seat.scores_from, last), **which)
    unforeseen = set(rounds.unforeseen().values_list("pk", flat=True))
    results = []
    for played in rounds:
        if not (played.day and is_timely(played.day, played.started_on, played.finished_on)):
            continue
        note = objection(played, variant, seat.scores_from)
        note = note or ("" if played.pk in unforeseen else JUST_SEEN)
        results.append(
            SeatResult(
                seat=seat,
                day=played.day,
                won=played.won,
                tries=played.tries,
                points=variant.points(played.tries) if played.won and not note else 0,
                rows=colours_of(played.board.rows),
                note=note if played.won else "",
                earned_at=played.finished_at or timezone.now(),
            )
        )
    SeatResult.objects.bulk_create(results, ignore_conflicts=True)  # A day's first result stands.
    return max((result.day for result in results), default=None)
