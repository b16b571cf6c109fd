"""Every change to who is in a group. Each holds the player first, and then the group."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import Http404
from django.utils import timezone

from game.groups.models import Group, Member, fold
from game.rules import RefusedError
from game.stats.models import Player
from game.stats.writing import writing
from game.web.limits import DOUBLE_SEND

MOST_MEMBERS, MOST_GROUPS = 200, 50


@contextmanager
def changing(group: Group, player: Player) -> Iterator[None]:
    with writing(player):
        if not group.lock():
            raise Http404
        yield


def start(player: Player, name: str, variant_name: str, nickname: str) -> Group:
    with writing(player):
        sent_twice = Member.objects.of(player).filter(
            group__name=name,
            group__variant_name=variant_name,
            group__created_at__gt=timezone.now() - DOUBLE_SEND,
        )
        if member := sent_twice.first():
            return member.group
        group = Group.objects.create(name=name, variant_name=variant_name)
        join(group, player, nickname)
    return group


def join(group: Group, player: Player, nickname: str) -> None:
    with changing(group, player):
        if group.members.filter(player=player).exists():
            return
        if Member.objects.of(player).count() >= MOST_GROUPS:
            raise RefusedError(f"You are in {MOST_GROUPS} groups, the most. Leave one first.")
        if group.members.count() >= MOST_MEMBERS:
            raise RefusedError(f"This group is full: it has {MOST_MEMBERS} members.")
        member = Member(group=group, player=player, nickname=nickname)
        _check_nickname(member)
        member.save()


def rename(member: Member, nickname: str) -> None:
    with changing(member.group, member.player):
        member.nickname = nickname
        _check_nickname(member)
        Member.objects.filter(pk=member.pk).update(
            nickname=nickname, folded_nickname=fold(nickname)
        )


def _check_nickname(member: Member) -> None:
    others = member.group.members.exclude(player=member.player)
    if others.filter(folded_nickname=fold(member.nickname)).exists():
        raise RefusedError("Someone in this group has that nickname. Choose another.")


def merge(guest: Player, account: Player) -> None:
    """Where both are members, the account keeps its nickname, and the better of the rest."""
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
