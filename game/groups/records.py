"""A player's memberships, as part of their record."""

from collections import defaultdict
from datetime import date
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from game.groups.membership import combine
from game.groups.models import Group, Member
from game.groups.results import keep_results
from game.players.models import Player
from game.records.parts import Company, Holding, Part, Section, register, rounds_arriving
from game.rounds.models import NumberedRound
from game.sentences import say

_RESULT_FIELDS = ("won", "tries", "points", "hard", "rows")


def _hold_groups(*players: Player) -> None:
    """Before any member's row, as an owner's changes do, and always in one order."""
    theirs = Member.with_removed.filter(player__in=players).values("group")
    list(Group.objects.filter(pk__in=theirs).order_by("pk").select_for_update().values("pk"))


@receiver(rounds_arriving)
def _keep_what_was_earned(
    players: list[Player], rounds: list[NumberedRound], **signal: Any
) -> None:
    """Another round of its word could stop a daily from counting, so it is copied to its seat."""
    _hold_groups(*players)
    Member.objects.filter(player__in=players).outdate_standings()
    numbers = defaultdict(list)
    for played in rounds:
        numbers[type(played), played.series_name].append(played.number)
    for seat in Member.with_removed.filter(player__in=players).select_related("group"):
        last = timezone.localdate(seat.removed_at) if seat.removed_at else date.max
        keep_results(
            seat, last, number__in=numbers[seat.group.round_model, seat.group.variant.series]
        )


def merge(guest: Player, account: Player) -> None:
    """Where both are members, the account keeps its nickname, and the better of the rest."""
    _hold_groups(guest, account)
    own = {member.group_id: member for member in Member.with_removed.of(account)}
    for member in Member.with_removed.of(guest):
        if kept := own.get(member.group_id):
            member.player = account  # Who has the rounds by now.
            combine(*sorted([kept, member], key=lambda seat: seat.removed_at is not None))
    Member.with_removed.of(guest).update(player=account)


@receiver(pre_delete, sender=Player)
def _leave_all(instance: Player, **signal: Any) -> None:
    seats = Member.with_removed.filter(player=instance)
    list(seats.order_by("pk").select_for_update())  # One may be changing hands.
    owned = [seat.group for seat in seats if seat.group.owner() == seat]
    seats.delete()
    for group in owned:  # Afterwards, so that a deletion holds no group.
        transaction.on_commit(group.announce_owner)


def _entry(member: Member) -> dict[str, Any]:
    """With no invite link, which would let anyone who has the file in."""
    return {
        "name": member.last_group_name if member.removed_at else member.group.name,
        "game": member.group.variant_name,
        "nickname": member.nickname,
        "joined_at": member.joined_at,
        "changed_hands_at": member.changed_hands_at,
        "results": list(member.results.order_by("day").values("day", *_RESULT_FIELDS)),
    }


def exported(player: Player) -> list[dict[str, Any]]:
    members = Member.objects.of(player).order_by("joined_at", "pk")
    return [_entry(member) | {"owner": member.group.owner() == member} for member in members]


def _exported_former(player: Player) -> list[dict[str, Any]]:
    former = Member.with_removed.of(player).exclude(removed_at=None).order_by("removed_at")
    return [_entry(member) | {"removed_at": member.removed_at} for member in former]


def _company(player: Player) -> list[Company]:
    members = Member.objects.of(player).order_by("joined_at") if settings.PLAY_TOGETHER else ()
    groups = [member.group for member in members]
    return [Company(group.name, group.get_absolute_url(), group.variant_name) for group in groups]


def _holdings(player: Player) -> list[Holding]:
    return [
        Holding(
            _("{nickname} in {group}").format(nickname=member.nickname, group=member.group.name),
            _loss(member),
        )
        for member in Member.objects.of(player).order_by("joined_at", "pk")
    ]


def _loss(member: Member) -> str:
    others = member.group.members.exclude(pk=member.pk).exclude(player=None)
    if (heir := others.order_by("joined_at", "pk").first()) is None:
        return say("group_ends", "The group ends, as nobody else is in it.")
    if member.group.owner() == member:
        return say(
            "group_passes_on",
            "Your points leave its table, and {nickname} becomes its owner.",
            nickname=heir.nickname,
        )
    return say("points_leave", "Your points leave its table.")


register(
    Part(
        sections={"groups": Section(exported), "former_groups": Section(_exported_former)},
        merge=merge,
        company=_company,
        holdings=_holdings,
        in_use=lambda: [Member.objects.exclude(player=None).values("player")],
    )
)
