"""A player's memberships, as part of their record."""

from typing import Any

from django.conf import settings

from game.groups.models import Group, Member
from game.players.parts import Company, Part, Section, register
from game.stats.models import Player


def _hold_groups(*players: Player) -> None:
    """Before any member's row, as an owner's changes do, and always in one order."""
    theirs = Member.objects.filter(player__in=players).values("group")
    list(Group.objects.filter(pk__in=theirs).order_by("pk").select_for_update().values("pk"))


def _outdate_standings(player: Player) -> None:
    _hold_groups(player)
    Member.objects.of(player).outdate_standings()


def merge(guest: Player, account: Player) -> None:
    """Where both are members, the account keeps its nickname, and the better of the rest."""
    _hold_groups(guest, account)
    own = {member.group_id: member for member in Member.objects.of(account)}
    for member in Member.objects.of(guest):
        if kept := own.get(member.group_id):
            Member.objects.filter(pk=kept.pk).update(
                joined_at=min(kept.joined_at, member.joined_at),
                scores_from=min(kept.scores_from, member.scores_from),
                was_given_it=kept.was_given_it or member.was_given_it,
            )
            member.delete()
    Member.objects.of(guest).update(player=account)
    Member.objects.of(account).outdate_standings()


def exported(player: Player) -> list[dict[str, Any]]:
    """With no invite link, which would let anyone who has the file in."""
    return [
        {
            "name": member.group.name,
            "game": member.group.variant_name,
            "nickname": member.nickname,
            "owner": member.group.owner() == member,
            "joined_at": member.joined_at,
        }
        for member in Member.objects.of(player).order_by("joined_at", "pk")
    ]


def _company(player: Player) -> list[Company]:
    members = Member.objects.of(player).order_by("joined_at") if settings.PLAY_TOGETHER else ()
    groups = [member.group for member in members]
    return [Company(group.name, group.get_absolute_url(), group.variant_name) for group in groups]


register(
    Part(
        models=(Member,),
        sections={"groups": Section(exported)},
        merge=merge,
        company=_company,
        after_import=_outdate_standings,
    )
)
