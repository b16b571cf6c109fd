"""Making two browsers one guest by a short code, and parting them again."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from game.players import browsers
from game.players.merging import count_begun, merge_guest
from game.players.visitors import PlayerChangedError, Visitor
from game.rules import RefusedError
from game.stats.models import LinkCode, LinkedBrowser, Player
from game.stats.writing import writing
from game.web import codes

CODE_LENGTH, CODE_LIFE = 9, timedelta(minutes=10)
DEAD_CODE = (
    "That code is mistyped, used or over ten minutes old. Check it, or get a new one on the "
    "other device."
)


@contextmanager
def _holding(visitor: Visitor, *others: Player) -> Iterator[Player]:
    """This browser's guest as they are once held, for another browser may have just unlinked it."""
    with visitor.acting() as player, writing(player, *others):
        visitor.link = LinkedBrowser.with_key(visitor.key)
        held = visitor.key_holder()
        if not held or held.user_id or held.pk not in {one.pk for one in (player, *others)}:
            raise PlayerChangedError(signed_out=False)
        yield held


def live_codes() -> QuerySet[LinkCode]:
    return LinkCode.objects.filter(expires_at__gt=timezone.now(), player__user=None)


def issue_code(visitor: Visitor) -> str:
    """It replaces any earlier one."""
    code = codes.new_code(CODE_LENGTH)
    with _holding(visitor) as guest:
        LinkCode.objects.filter(player=guest).delete()
        expires_at = timezone.now() + CODE_LIFE
        LinkCode.objects.create(player=guest, digest=codes.digest(code), expires_at=expires_at)
    return code


def find_code(visitor: Visitor, code: str) -> LinkCode:
    """One that this very browser has used is still found, as its form may be sent twice."""
    usable = live_codes().filter(used_by__in=["", visitor.key]).select_related("player")
    if found := usable.filter(digest=codes.digest(code)).first():
        return found
    raise RefusedError(DEAD_CODE)


def link(visitor: Visitor, code: str) -> tuple[int, int]:
    """Make this browser the code's guest. Returns how many rounds it brought, and shelved."""
    with _holding(visitor, find_code(visitor, code).player) as own:
        found = find_code(visitor, code)
        if own == found.player:
            return 0, 0
        if found.used_by:
            raise RefusedError(DEAD_CODE)
        LinkCode.objects.filter(pk=found.pk).update(used_by=visitor.key)
        # The code's own browser may have been unlinked from this one's record. It has it back.
        LinkedBrowser.objects.filter(key=found.player.guest_key).delete()
        stamp, brought = own.stamp, count_begun(own)
        shelved = merge_guest(own, found.player)
        LinkedBrowser.objects.filter(key=visitor.key).update(
            former_stamp=stamp, linked_at=timezone.now(), renewed_on=timezone.localdate()
        )
    visitor.player, visitor.sends_cookie = found.player, True
    return brought, shelved


def count_others(visitor: Visitor) -> int:
    """How many other browsers share this one's record."""
    return len(_other_keys(visitor, visitor.player))


def _other_keys(visitor: Visitor, guest: Player) -> list[str]:
    return [browser.key for browser in browsers.browsers_of(guest) if browser.key != visitor.key]


def unlink_others(visitor: Visitor, tag: str | None = None) -> None:
    """The one with this tag, or else all of them."""
    with _holding(visitor) as guest:
        others = [one for one in browsers.browsers_of(guest) if one.key != visitor.key]
        browsers.unlink(guest, [one.key for one in others if tag in (None, one.tag)])


def unlink_this(visitor: Visitor, *, even_if_last: bool) -> bool:
    """False if it is the last, and stays."""
    with _holding(visitor) as guest:
        if not (even_if_last or _other_keys(visitor, guest)):
            return False
        browsers.unlink(guest, ())
        LinkedBrowser.objects.filter(key=visitor.key).delete()
    visitor.start_afresh()
    visitor.player = Player(guest_key=visitor.key)
    return True
