"""Every change to who is in a group. Each holds the player first, and then the group."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404
from django.utils import timezone

from game.groups.models import Group, Member
from game.players.names import are_alike, fold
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


def join(group: Group, player: Player, nickname: str) -> Member:
    with changing(group, player):
        if member := group.members.filter(player=player).first():
            return member
        if Member.objects.of(player).count() >= MOST_GROUPS:
            raise RefusedError(f"You are in {MOST_GROUPS} groups, the most. Leave one first.")
        if group.members.count() >= MOST_MEMBERS:
            raise RefusedError(f"This group is full: it has {MOST_MEMBERS} members.")
        member = Member(group=group, player=player, nickname=nickname)
        _check_nickname(member)
        member.save()
    return member


def rename(member: Member, nickname: str) -> None:
    with changing(member.group, member.player):
        member.nickname = nickname
        _check_nickname(member)
        Member.objects.filter(pk=member.pk).update(
            nickname=nickname, folded_nickname=fold(nickname)
        )


def _check_nickname(member: Member) -> None:
    others = member.group.members.exclude(player=member.player)
    if any(are_alike(member.nickname, name) for name in others.values_list("nickname", flat=True)):
        raise RefusedError("Someone in this group has that nickname. Choose another.")
