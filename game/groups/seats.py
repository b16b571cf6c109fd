"""Passing a seat to a member who has lost their browser, by a link from the owner."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from game.errors import MissingError
from game.groups import membership
from game.groups.models import Departure, Member, SeatLink, this_monday
from game.groups.results import keep_results
from game.players.models import Player
from game.rounds.days import DAY
from game.sentences import Sentence
from game.web.codes import digest

LINK_LIFE = timedelta(days=7)


def offer(seat: Member, owner: Member, ending: str = "") -> str:
    """Returns the token of its link: the one that is out, unless that is `ending`.

    The group must be held.
    """
    live = SeatLink.objects.live().filter(seat=seat, sender=owner, used_by="")
    link = live.exclude(digest=digest(ending)).first()
    if link is None or link.digest != digest(_token_of(link)):
        SeatLink.objects.filter(seat=seat).delete()
        link = SeatLink(seat=seat, sender=owner, expires_at=timezone.now() + LINK_LIFE)
        link.digest = digest(_token_of(link))
        link.save()
    return _token_of(link)


def _token_of(link: SeatLink) -> str:
    """It takes the secret key to work out, so the database alone gives no seat away."""
    return digest(f"seat {link.seat_id} {link.expires_at.timestamp()}")[:24]


def offered(token: str, player: Player) -> Member:
    """Only while its sender owns the group, or they could take the next owner's seat."""
    if link := SeatLink.objects.matching(token).select_related("seat__group").first():
        owner = link.seat.group.owner()
        if is_in(link.seat, player) or (owner and owner.pk == link.sender_id and not link.used_by):
            return link.seat
    raise MissingError(
        Sentence("seat_link_ended", "This link has ended"),
        _(
            "This link works once, for a week. This one was used, replaced or cut short, or has "
            "run out. Ask the group’s owner for a new one."
        ),
    )


def is_in(seat: Member, player: Player) -> bool:
    return bool(player.pk) and seat.player_id == player.pk


def take(token: str, player: Player) -> Member:
    """The seat keeps its past days. From this week on, the player's own fill the others."""
    seat = offered(token, player)
    with membership.changing(seat.group, player):
        # Its player's deletion holds no group, but does hold this row.
        list(Member.objects.filter(pk=seat.pk).select_for_update())
        seat = offered(token, player)
        if is_in(seat, player):
            return seat
        own = seat.group.seats.filter(player=player).first()
        if own is None or own.removed_at:
            membership.check_room_for_a_group(player)
        _vacate(seat)
        if own:
            membership.combine(seat, own)
        seat.change(player=player, changed_hands_at=timezone.now())
        membership.reach_back(seat)
        SeatLink.objects.filter(seat=seat).update(used_by=player.stamp)
    return seat


def _vacate(seat: Member) -> None:
    if seat.player_id is None:
        # Its age mustn't make the newcomer the longest-standing member, and so the owner.
        seat.change(joined_at=timezone.now(), scores_from=this_monday())
        return
    last = keep_results(seat)
    # If the old browser turns up and joins again, the days that stay here don't score for it too.
    former = Member(
        group=seat.group,
        player_id=seat.player_id,
        nickname=seat.nickname,
        joined_at=seat.joined_at,
        scores_from=last + DAY if last else seat.scores_from,
        removed_at=timezone.now(),
        departure=Departure.PASSED_ON,
        last_group_name=seat.group.name,
    )
    seat.change(player=None, scores_from=this_monday())
    former.save()
