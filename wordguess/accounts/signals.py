from typing import Any

from django.http import HttpRequest

from game.merging import merge_guest
from game.stats.models import Player
from game.visitors import GUEST_KEY, stored_guest
from wordguess.accounts.models import User


def take_guest_along(request: HttpRequest, user: User, **signal: Any) -> None:
    """On any sign-in. A new account takes the guest's preferences; an old one keeps its own."""
    guest = stored_guest(request)
    preferences = {name: getattr(guest, name) for name in Player.PREFERENCES} if guest else {}
    account, _ = Player.objects.get_or_create(user=user, defaults=preferences)
    if guest:
        merge_guest(guest, account)
    request.session.pop(GUEST_KEY, None)
