"""The browsers that lead to one guest's record. Call what writes while the guest is held."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Max
from django.utils import timezone

from game.players.parts import Part, Section, register
from game.rounds.models import round_models
from game.stats.models import LinkCode, LinkedBrowser, Player
from game.web.polling import fingerprint


class Browser(NamedTuple):
    key: str
    linked_at: datetime
    renewed_on: date

    @property
    def tag(self) -> str:
        """Names it in a form."""
        return fingerprint(self.key)


def oldest_cookie() -> date:
    """A browser's date may be two days from ours."""
    return timezone.localdate() - timedelta(days=2, seconds=settings.SESSION_COOKIE_AGE)


def browsers_of(player: Player) -> list[Browser]:
    """Oldest first, and without any whose cookie has run out."""
    if player.user_id or not player.pk:
        return []
    links = LinkedBrowser.objects.filter(player=player).order_by("pk")
    found = list(map(Browser._make, links.values_list(*Browser._fields)))
    if player.guest_key and player.renewed_on:
        found.insert(0, Browser(player.guest_key, player.created_at, player.renewed_on))
    return [browser for browser in found if browser.renewed_on >= oldest_cookie()]


def last_seen(player: Player) -> date:
    """The day of their last visit or move, in any browser."""
    moves = (kind.objects.of(player).aggregate(last=Max("updated_at")) for kind in round_models())
    days = [player.created_at.date(), player.renewed_on or date.min]
    days += [browser.renewed_on for browser in browsers_of(player)]
    days += [found["last"].date() for found in moves if found["last"]]
    return max(days)


def list_every_browser(guest: Player) -> None:
    """Give the first browser a row like the others', before the guest's own row lets go of it."""
    for stored in Player.objects.filter(pk=guest.pk, user=None).exclude(guest_key=None):
        renewed_on = stored.renewed_on or timezone.localdate()
        LinkedBrowser.objects.update_or_create(
            key=stored.guest_key,
            defaults={"player": stored, "linked_at": stored.created_at, "renewed_on": renewed_on},
        )


def unlink(guest: Player, keys: Iterable[str]) -> None:
    """With any code, which one of them may have asked for."""
    list_every_browser(guest)
    LinkedBrowser.objects.filter(player=guest, key__in=keys).update(player=None, former_stamp="")
    LinkCode.objects.filter(player=guest).delete()
    Player.objects.filter(pk=guest.pk).update(guest_key=None)


def _merge(guest: Player, account: Player) -> None:
    list_every_browser(guest)
    LinkedBrowser.objects.filter(player=guest).update(player=account)


def _exported(player: Player) -> list[dict[str, Any]]:
    """With no keys: they mean nothing elsewhere."""
    return [
        {"linked_at": browser.linked_at, "renewed_on": browser.renewed_on}
        for browser in browsers_of(player)
    ]


def _in_use() -> list[Iterable[Any]]:
    links = LinkedBrowser.objects.filter(renewed_on__gte=oldest_cookie(), player__isnull=False)
    return [links.values("player")]


def _drop_expired() -> None:
    LinkCode.objects.filter(expires_at__lt=timezone.now()).delete()
    LinkedBrowser.objects.filter(renewed_on__lt=oldest_cookie()).delete()


register(
    Part(
        models=(LinkedBrowser, LinkCode),
        sections={"browsers": Section(_exported)},
        merge=_merge,
        in_use=_in_use,
        after_pruning=_drop_expired,
    )
)
