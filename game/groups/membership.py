"""Every change to who is in a group. Each holds the player first, and then the group."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from django.db.models import Exists, Max, OuterRef, Q
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.errors import RefusedError
from game.groups.models import Departure, Group, Member, SeatLink, Upload, this_monday
from game.groups.results import keep_results
from game.players.models import Browser, Player
from game.players.names import are_alike, fold
from game.players.writing import writing
from game.rounds.models import round_models
from game.sentences import Sentence
from game.web.limits import DOUBLE_SEND

MOST_MEMBERS, MOST_GROUPS = 200, 50
OWNER_AWAY = timedelta(days=30)
TAKEN = gettext_lazy(
    "Someone in this group has that nickname, or one that looks the same. Choose another."
)
WAITING = gettext_lazy(
    "That nickname is in this group already. If it is you, ask the owner for your own link."
)


@contextmanager
def changing(group: Group, player: Player) -> Iterator[None]:
    with writing(player):
        if not group.lock():
            raise Http404
        yield


def start(player: Player, name: str, game: str, nickname: str) -> Group:
    with writing(player):
        sent_twice = Member.objects.of(player).filter(
            group__name=name,
            group__variant_name=game,
            group__created_at__gt=timezone.now() - DOUBLE_SEND,
        )
        if member := sent_twice.first():
            return member.group
        group = Group.objects.create(name=name, variant_name=game)
        join(group, player, nickname)
    return group


def join(group: Group, player: Player, nickname: str) -> Member:
    with changing(group, player):
        member = group.seats.filter(player=player).first() or Member(group=group, player=player)
        if member.pk and not member.removed_at:
            return member
        check_room_for_a_group(player)
        _check_room_for_a_member(group)
        if any(are_alike(nickname, seat.nickname) for seat in group.members.filter(player=None)):
            raise RefusedError(WAITING)
        check_nickname(member, nickname)
        member.nickname = nickname
        _skip_absence(member)
        member.removed_at, member.joined_at = None, timezone.now()
        member.departure = member.last_group_name = ""
        member.save()
        reach_back(member)
    return member


def empty_seat(upload: Upload, nickname: str) -> Member:
    """A new one, unless this upload has made it already. The group must be held."""
    if seat := upload.group.members.filter(made_by=upload, folded_nickname=fold(nickname)).first():
        return seat
    _check_room_for_a_member(upload.group)
    seat = Member(group=upload.group, nickname=nickname, made_by=upload)
    check_nickname(seat, nickname)
    seat.save()
    return seat


def _check_room_for_a_member(group: Group) -> None:
    if group.members.count() >= MOST_MEMBERS:
        raise RefusedError(
            Sentence(
                "group_full",
                "This group is full: it has {most_members} members.",
                most_members=MOST_MEMBERS,
            )
        )


def check_room_for_a_group(player: Player) -> None:
    if Member.objects.of(player).count() >= MOST_GROUPS:
        raise RefusedError(
            Sentence(
                "too_many_groups",
                "You are in {most_groups} groups, the most. Leave one first.",
                most_groups=MOST_GROUPS,
            )
        )


def reach_back(member: Member) -> None:
    """A group that was made on a Monday may be joined where it is still the week before."""
    later = Group.objects.filter(pk=member.group_id, first_day__gt=member.scores_from)
    later.update(first_day=member.scores_from)


def _skip_absence(member: Member) -> None:
    """Whoever was removed keeps the weeks that they were in, and gains none that they missed."""
    if member.removed_at and (last := timezone.localdate(member.removed_at)) < this_monday():
        keep_results(member, last)
        member.scores_from = max(member.scores_from, this_monday())


def remove(member: Member, departure: Departure = Departure.REMOVED) -> None:
    """The seat is kept unseen: for their return, and so that a chat doesn't bring them back."""
    group = member.group
    if group.owner() == member:
        group.announce_owner()
    gone = {"departure": departure, "last_group_name": group.name}
    member.change(removed_at=timezone.now(), was_given_it=False, **gone)
    SeatLink.objects.filter(seat=member).delete()


def hand_over(heir: Member, taken_from: str = "") -> None:
    """The group must be held."""
    if heir.group.owner() != heir:
        heir.group.members.update(was_given_it=Q(pk=heir.pk))
        heir.group.announce_owner(taken_from)


def away_since(owner: Member) -> date | None:
    """The day of their last visit, once it is long enough ago for a member to take over."""
    player, lately = owner.player, timezone.localdate() - OWNER_AWAY
    if player is None or (player.renewed_on or date.min) > lately:
        return None
    days = [player.created_at.date(), player.renewed_on or date.min]
    days += [browser.renewed_on for browser in Browser.objects.of(player)]
    moves = [model.objects.of(player).aggregate(at=Max("updated_at")) for model in round_models()]
    last = max(days + [move["at"].date() for move in moves if move["at"]])
    return last if last <= lately else None


def combine(seat: Member, other: Member) -> None:
    """Make one of two seats that are the same person's. The first keeps its nickname."""
    if other.removed_at:
        keep_results(other, timezone.localdate(other.removed_at))
    # Of two results for a day, the one that was earned first stands.
    earlier = other.results.filter(day=OuterRef("day"), earned_at__lt=OuterRef("earned_at"))
    seat.results.filter(Exists(earlier)).delete()
    other.results.exclude(day__in=seat.results.values("day")).update(seat=seat)
    other.removed_results.update(seat=seat)
    present = [seat] if other.removed_at else [seat, other]
    seat.change(
        joined_at=min(one.joined_at for one in present),
        scores_from=min(one.scores_from for one in present),
        was_given_it=any(one.was_given_it for one in present),
        changed_hands_at=seat.changed_hands_at or other.changed_hands_at,
    )
    other.delete()


def name_seat(seat: Member, nickname: str) -> None:
    """Unless it has just changed hands. The group must be held."""
    check_nickname(seat, nickname)
    seat.nickname = nickname
    same = Member.objects.filter(pk=seat.pk, player=seat.player)
    same.update(nickname=nickname, folded_nickname=fold(nickname))


def check_nickname(member: Member, nickname: str) -> None:
    others = member.group.members.exclude(pk=member.pk).values_list("nickname", flat=True)
    if any(are_alike(nickname, other) for other in others):
        raise RefusedError(TAKEN)
