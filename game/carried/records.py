"""A player's carried-over figures, as part of their record."""

from collections.abc import Iterable
from operator import attrgetter

from django.utils import timezone
from django.utils.translation import gettext as _

from game.errors import RefusedError
from game.players.models import Player
from game.records.merging import CHOOSE_A_RECORD
from game.records.parts import Part, Section, register
from game.rounds.entries import Strict
from game.sentences import say
from game.stats.carried import Carried
from game.transfer.reading import SLACK, checked

MOST_IN_A_FILE = 100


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


class _Entry(Strict):
    carried_over: Carried | None


def _read(value: object, earlier: int) -> Carried | None:
    if earlier >= MOST_IN_A_FILE:
        raise RefusedError(
            _("The file has over {most_in_a_file} carried-over records.").format(
                most_in_a_file=MOST_IN_A_FILE
            )
        )
    record = checked(_Entry, {"carried_over": value}).carried_over
    if record:  # An earlier release stored any date, and one in the future would never be outdated.
        record.as_of = min(record.as_of, timezone.localdate() + SLACK)
    return record


def _report(player: Player, entries: Iterable[Carried | None]) -> str:
    if not any(entries):
        return ""
    return (
        str(CHOOSE_A_RECORD)
        if player.carried_rivals
        else say("carried_over", "Your carried-over record came with it.")
    )


register(
    Part(
        sections={
            "carried_over": Section(
                attrgetter("carried"), _read, take_in, is_list=False, report=_report
            ),
            "carried_rivals": Section(attrgetter("carried_rivals"), _read, take_in),
        },
        merge=lambda guest, account: take_in(account, every_record(guest)),
    )
)
