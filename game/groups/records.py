"""A player's memberships, as part of their record."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from game.groups.membership import combine
from game.groups.models import Group, Member, SeatLink
from game.groups.results import keep_results
from game.players.parts import Company, Holding, Part, Section, register
from game.rounds.models import BaseRound
from game.stats.models import Player

_RESULT_FIELDS = ("won", "tries", "points", "hard", "rows")


def _hold_groups(*players: Player) -> None:
    """Before any member's row, as an owner's changes do, and always in one order."""
    theirs = Member.with_removed.filter(player__in=players).values("group")
    list(Group.objects.filter(pk__in=theirs).order_by("pk").select_for_update().values("pk"))


def _outdate_standings(player: Player) -> None:
    _hold_groups(player)
    Member.objects.of(player).outdate_standings()


def _keep_what_was_earned(players: Sequence[Player], clashing: Sequence[BaseRound]) -> None:
    """Another round of its word could stop a daily from counting, so it is copied to its seat."""
    if not clashing:
        return
    _hold_groups(*players)
    numbers = defaultdict(list)
    for played in clashing:
        numbers[type(played), played.length].append(played.number)
    for seat in Member.with_removed.filter(player__in=players).select_related("group"):
        last = timezone.localdate(seat.removed_at) if seat.removed_at else date.max
        keep_results(seat, last, number__in=numbers[seat.group.game, seat.group.variant.length])


def merge(guest: Player, account: Player) -> None:
    """Where both are members, the account keeps its nickname, and the better of the rest."""
    _hold_groups(guest, account)
    own = {member.group_id: member for member in Member.with_removed.of(account)}
    for member in Member.with_removed.of(guest):
        if kept := own.get(member.group_id):
            member.player = account  # Who has the rounds by now.
            combine(*sorted([kept, member], key=lambda seat: seat.removed_at is not None))
    Member.with_removed.of(guest).update(player=account)
    Member.objects.of(account).outdate_standings()


def _leave_all(player: Player) -> None:
    seats = Member.with_removed.filter(player=player)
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
        Holding(f"{member.nickname} in {member.group.name}", _loss(member))
        for member in Member.objects.of(player).order_by("joined_at", "pk")
    ]


def _loss(member: Member) -> str:
    others = member.group.members.exclude(pk=member.pk).exclude(player=None)
    if (heir := others.order_by("joined_at", "pk").first()) is None:
        return "The group ends, as nobody else is in it."
    if member.group.owner() == member:
        return f"Your points leave its table, and {heir.nickname} becomes its owner."
    return "Your points leave its table."


def _drop_expired_links() -> None:
    SeatLink.objects.filter(expires_at__lt=timezone.now()).delete()


register(
    Part(
        models=(Member,),
        sections={"groups": Section(exported), "former_groups": Section(_exported_former)},
        merge=merge,
        before_clash=_keep_what_was_earned,
        company=_company,
        holdings=_holdings,
        after_import=_outdate_standings,
        before_deletion=_leave_all,
        in_use=lambda: [Member.objects.exclude(player=None).values("player")],
        after_pruning=_drop_expired_links,
    )
)
