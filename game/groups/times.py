"""Results of the Times's Wordle, pasted into a group that plays there. It runs on trust."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.errors import RefusedError
from game.groups.membership import changing
from game.groups.models import ON_THE_TIMES, TIMES, Group, Member, SeatResult, Upload, monday_of
from game.groups.standings import first_unsettled_day
from game.pasted.chats import Find, read_chat
from game.pasted.headings import WORDLE, Heading, day_of, number_on
from game.pasted.squares import with_grey
from game.players.models import Player
from game.sentences import Sentence, say

NO_HEADING = gettext_lazy(
    "Paste the whole result, with its first line, such as “Wordle 1,234 4/6”."
)


class Result(NamedTuple):
    heading: Heading
    colours: list[str]

    @property
    def number(self) -> int:
        return self.heading.number or 0

    @property
    def day(self) -> date:
        return day_of(self.number)


def own_seats(player: Player) -> list[Member]:
    seats = Member.objects.of(player).filter(group__variant_name=TIMES).order_by("group")
    return list(seats) if settings.PLAY_TOGETHER else []


def own_result(text: str) -> tuple[Result, list[Find]]:
    """Its colours only, and whatever else the text has that looks like a result."""
    finds = read_chat(with_grey(text)).finds
    numbered = [find for find in finds if find.heading.number is not None]
    if not numbered:
        if other := next((one.heading.game for one in finds if one.heading.game != WORDLE), ""):
            raise RefusedError(
                Sentence(
                    "other_game",
                    "That is a result of {other}, and only Wordle’s are scored.",
                    other=other,
                )
            )
        raise RefusedError(NO_HEADING)
    own = max(numbered, key=lambda find: len(find.colours))
    if rival := next((one for one in numbered if one.heading != own.heading), None):
        first, second = own.heading, rival.heading
        raise RefusedError(
            Sentence(
                "two_results",
                "That has two results, {first} and {second}. Paste one at a time.",
                first=first,
                second=second,
            )
        )
    if fault := own.heading.disagreement(own.colours):
        raise RefusedError(
            _("{reason} Which is right? Paste the whole result again.").format(reason=fault)
        )
    if (result := Result(own.heading, own.colours)).day > (today := timezone.localdate()):
        raise RefusedError(
            Sentence(
                "not_out_yet",
                "Wordle {number} isn’t out yet where you are. Today’s is {latest}.",
                number=intcomma(result.number),
                latest=intcomma(number_on(today)),
            )
        )
    return result, [find for find in finds if find is not own]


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
            raise RefusedError(_("You are no longer in {group}.").format(group=group.name))
        if (first := member.results.filter(day=new.day).first()) is None:
            store(group, [new])
        elif (first.won, first.tries) != (new.won, new.tries) or first.rows not in (new.rows, []):
            return say(
                "first_stands",
                "Your first result for that day stands in {group}. Remove it to change it.",
                group=group.name,
            )
    return say(
        "scored", "{heading} is scored in {group}.", heading=result.heading, group=group.name
    )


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
