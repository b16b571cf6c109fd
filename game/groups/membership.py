"""Every change to who is in a group. Each holds the player first, and then the group."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404
from django.utils import timezone

from game.groups.models import Group, Member, SeatLink, this_monday
from game.groups.results import keep_results
from game.players.names import are_alike, fold
from game.rules import RefusedError
from game.stats.models import Player
from game.stats.writing import writing
from game.web.limits import DOUBLE_SEND

MOST_MEMBERS, MOST_GROUPS = 200, 50
TAKEN = "Someone in this group has that nickname, or one that looks the same. Choose another."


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
        member = group.seats.filter(player=player).first() or Member(group=group, player=player)
        if member.pk and not member.removed_at:
            return member
        check_room_for_a_group(player)
        _check_room_for_a_member(group)
        member.nickname = nickname
        _check_nickname(member)
        _skip_absence(member)
        member.removed_at, member.joined_at = None, timezone.now()
        member.save()
        reach_back(member)
    return member


def empty_seat(group: Group, nickname: str) -> Member:
    """A new one, unless there is one of that name. The group must be held."""
    if seat := group.members.filter(player=None, folded_nickname=fold(nickname)).first():
        return seat
    _check_room_for_a_member(group)
    seat = Member(group=group, nickname=nickname)
    _check_nickname(seat)
    seat.save()
    return seat


def _check_room_for_a_member(group: Group) -> None:
    if group.members.count() >= MOST_MEMBERS:
        raise RefusedError(f"This group is full: it has {MOST_MEMBERS} members.")


def check_room_for_a_group(player: Player) -> None:
    if Member.objects.of(player).count() >= MOST_GROUPS:
        raise RefusedError(f"You are in {MOST_GROUPS} groups, the most. Leave one first.")


def reach_back(member: Member) -> None:
    """A group that was made on a Monday may be joined where it is still the week before."""
    later = Group.objects.filter(pk=member.group_id, first_day__gt=member.scores_from)
    later.update(first_day=member.scores_from)


def _skip_absence(member: Member) -> None:
    """Whoever was removed keeps the weeks that they were in, and gains none that they missed."""
    if member.removed_at and (last := timezone.localdate(member.removed_at)) < this_monday():
        keep_results(member, last)
        member.scores_from = max(member.scores_from, this_monday())


def remove(member: Member) -> None:
    if member.player_id is None:
        member.delete()
        return
    member.change(removed_at=timezone.now(), was_given_it=False)
    SeatLink.objects.filter(seat=member).delete()


def combine(seat: Member, other: Member) -> None:
    """Make one of two seats that are the same person's. The first keeps its nickname."""
    if other.removed_at:
        keep_results(other, timezone.localdate(other.removed_at))
    other.results.exclude(day__in=seat.results.values("day")).update(seat=seat)
    present = [seat] if other.removed_at else [seat, other]
    seat.change(
        joined_at=min(one.joined_at for one in present),
        scores_from=min(one.scores_from for one in present),
        was_given_it=any(one.was_given_it for one in present),
        changed_hands_at=seat.changed_hands_at or other.changed_hands_at,
    )
    other.delete()


def rename(member: Member, nickname: str) -> None:
    if member.player is None:
        raise Http404
    with changing(member.group, member.player):
        name_seat(member, nickname)


def name_seat(seat: Member, nickname: str) -> None:
    """Unless it has just changed hands. The group must be held."""
    seat.nickname = nickname
    _check_nickname(seat)
    same = Member.objects.filter(pk=seat.pk, player=seat.player)
    same.update(nickname=nickname, folded_nickname=fold(nickname))


def _check_nickname(member: Member) -> None:
    others = member.group.members.exclude(pk=member.pk).values_list("nickname", flat=True)
    if any(are_alike(member.nickname, nickname) for nickname in others):
        raise RefusedError(TAKEN)
