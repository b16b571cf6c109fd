"""Making two browsers one guest by a short code, and parting them again."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.errors import RefusedError
from game.players.models import Browser, LinkCode, Player
from game.players.visitors import PlayerChangedError, Visitor
from game.players.writing import writing
from game.records.merging import merge_guest
from game.web import codes

CODE_LENGTH, CODE_LIFE = 9, timedelta(minutes=10)
DEAD_CODE = gettext_lazy(
    "That code is mistyped, used or over ten minutes old. Check it, or get a new one on the other "
    "device."
)


@contextmanager
def _holding(visitor: Visitor, *others: Player) -> Iterator[Player]:
    """This browser's guest as they are once held, for another browser may have just unlinked it."""
    with visitor.acting() as player, writing(player, *others):
        held = visitor.stored_guest()
        if held is None or held not in (player, *others):
            raise PlayerChangedError(signed_out=False)
        yield held


def issue_code(visitor: Visitor) -> str:
    """It replaces any earlier one."""
    code = codes.new_code(CODE_LENGTH)
    with _holding(visitor) as guest:
        LinkCode.objects.filter(player=guest).delete()
        expires_at = timezone.now() + CODE_LIFE
        LinkCode.objects.create(player=guest, digest=codes.digest(code), expires_at=expires_at)
    return code


def find_code(visitor: Visitor, code: str) -> LinkCode:
    usable = LinkCode.objects.matching(code).filter(used_by__in=["", visitor.key])
    if found := usable.filter(player__user=None).select_related("player").first():
        return found
    raise RefusedError(DEAD_CODE)


def link(visitor: Visitor, code: str) -> str:
    """Make this browser the code's guest, and say what became of its own rounds."""
    with _holding(visitor, find_code(visitor, code).player) as own:
        found = find_code(visitor, code)
        if own == found.player:
            return ""
        if found.used_by:
            raise RefusedError(DEAD_CODE)
        LinkCode.objects.filter(pk=found.pk).update(used_by=visitor.key)
        Browser.objects.filter(key=visitor.key).update(
            former_stamp=own.stamp, linked_at=timezone.now(), renewed_on=timezone.localdate()
        )
        report = merge_guest(own, found.player)
        Browser.objects.filter(player=found.player).update(loss="")
    visitor.player, visitor.sends_cookie = found.player, True
    return report


def unlink_others(visitor: Visitor, tag: str | None = None) -> None:
    """The one with this tag, or else all of them."""
    with _holding(visitor) as guest:
        chosen = [one.pk for one in visitor.other_browsers() if tag in (None, one.tag)]
        Browser.objects.filter(pk__in=chosen).cut_off()
        LinkCode.objects.filter(player=guest).delete()  # One of them may have asked for it.


def unlink_this(visitor: Visitor, *, even_if_last: bool) -> bool:
    """False if it is the last, and stays."""
    with _holding(visitor) as guest:
        if not (even_if_last or visitor.other_browsers()):
            return False
        Browser.objects.filter(key=visitor.key).delete()
        LinkCode.objects.filter(player=guest).delete()
    visitor.start_afresh()
    visitor.player = Player()
    return True
