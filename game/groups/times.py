"""Results of the Times's Wordle, pasted into a group that plays there. It runs on trust."""

from collections.abc import Sequence

from django.conf import settings
from django.utils import timezone

from game.errors import RefusedError
from game.groups.membership import changing
from game.groups.models import ON_THE_TIMES, TIMES, Group, Member, SeatResult, Upload, monday_of
from game.groups.standings import first_unsettled_day
from game.pasted.chats import Result
from game.pasted.headings import WORDLE, day_of, number_on
from game.pasted.results import read_shared
from game.players.models import Player

NO_HEADING = "Paste the whole result, with its first line, such as “Wordle 1,234 4/6”."


def own_seats(player: Player) -> list[Member]:
    seats = Member.objects.of(player).filter(group__variant_name=TIMES).order_by("group")
    return list(seats) if settings.PLAY_TOGETHER else []


def own_result(text: str) -> Result:
    """Its colours only. Any guesses with it are checked, and go no further."""
    shared = read_shared(text)
    shared.check_heading()
    if shared.won and len(shared.guesses) == len(shared.rows) > 1:
        is_listed = all(row.word for row in shared.rows)
        shared.check_colours(shared.guesses if is_listed else [], shared.guesses[-1])
    if (heading := shared.heading) and heading.game != WORDLE:
        raise RefusedError(f"That is a result of {heading.game}, and only Wordle’s are scored.")
    if heading is None or heading.number is None:
        raise RefusedError(NO_HEADING)
    if day_of(number := heading.number) > (today := timezone.localdate()):
        raise RefusedError(
            f"Wordle {number:,} isn’t out yet where you are. Today’s is {number_on(today):,}."
        )
    return Result(heading, shared.colours)


def as_seats(seat_id: int, result: Result, upload: Upload | None = None) -> SeatResult:
    heading = result.heading
    return SeatResult(
        seat_id=seat_id,
        day=result.day,
        won=heading.won,
        tries=heading.tries,
        points=ON_THE_TIMES.points(heading.tries) if heading.won else 0,
        hard=heading.hard,
        rows=result.colours,
        upload=upload,
    )


def add(member: Member, player: Player, result: Result) -> str:
    """Says what became of it."""
    new, group = as_seats(member.pk, result), member.group
    with changing(group, player):
        if not group.members.filter(pk=member.pk, player=player).exists():
            raise RefusedError(f"You are no longer in {group.name}.")
        if (first := member.results.filter(day=new.day).first()) is None:
            store(group, [new])
        elif (first.won, first.tries) != (new.won, new.tries) or first.rows not in (new.rows, []):
            return f"Your first result for that day stands in {group.name}. Remove it to change it."
    return f"{result.heading} is scored in {group.name}."


def store(group: Group, results: Sequence[SeatResult]) -> None:
    """The group must be held. A day's first result stands."""
    if results:
        SeatResult.objects.bulk_create(results, ignore_conflicts=True)
        first_day = monday_of(min(result.day for result in results))
        Group.objects.filter(pk=group.pk, first_day__gt=first_day).update(first_day=first_day)
        _outdate(results)


def remove(result: SeatResult) -> None:
    result.seat.removed_results.create(day=result.day, tries=result.tries)
    result.delete()
    _outdate([result])


def _outdate(results: Sequence[SeatResult]) -> None:
    """The latest days are never cached, so a day's usual pasting keeps the rest."""
    recent = first_unsettled_day()
    seats = {result.seat_id for result in results if result.day <= recent}
    Member.objects.filter(pk__in=seats).outdate_standings()
