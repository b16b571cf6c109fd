from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from game.players.browsers import list_every_browser
from game.players.merging import count_begun, merge_guest
from game.players.visitors import MERGED_KEY, RENEWED_KEY, Request, Visitor
from game.stats.models import LinkedBrowser, Player
from game.stats.writing import writing
from wordguess.accounts.lockout import forget_failures
from wordguess.accounts.models import User


def take_guest_along(request: HttpRequest, user: User, **signal: Any) -> None:
    """On any sign-in. A new account takes the guest's preferences; an old one keeps its own."""
    visitor = Visitor(request)  # With the cookie that was sent: the request's may have a new one.
    _bring_guest(visitor, user)
    if not _hold_key(visitor, user):  # The browser's first move has only just been stored.
        _bring_guest(visitor, user)
        _hold_key(visitor, user)
    if own := getattr(request, "visitor", None):
        own.rounds_brought, own.rounds_shelved = visitor.rounds_brought, visitor.rounds_shelved
    request.session[RENEWED_KEY] = timezone.localdate().isoformat()
    # The guest's other browsers keep their rows, and so are asked to sign in.
    LinkedBrowser.objects.filter(key=visitor.key).delete()


def _bring_guest(visitor: Visitor, user: User) -> None:
    if guest := visitor.stored_guest():
        visitor.request.session[MERGED_KEY] = guest.stamp
        visitor.rounds_brought += count_begun(guest)
        if not Player.objects.filter(user=user).exists():
            with writing(guest):
                list_every_browser(guest)
                Player.objects.filter(pk=guest.pk, user=None).update(user=user)
    account, _ = Player.objects.get_or_create(user=user)
    if guest and guest.pk != account.pk:
        visitor.rounds_shelved += merge_guest(guest, account)


def _hold_key(visitor: Visitor, user: User) -> bool:
    """With the guest's key on the account, a request that still bears it starts no new guest."""
    try:
        with transaction.atomic():
            Player.objects.filter(user=user).update(guest_key=visitor.key)
    except IntegrityError:
        return False
    return True


def become_a_new_guest(request: Request, **signal: Any) -> None:
    if hasattr(request, "visitor"):
        request.visitor.start_afresh()


def end_lockout(instance: User, **signal: Any) -> None:
    """Failures were with the old password, however the new one was set."""
    if getattr(instance, "_password", None) is not None:
        forget_failures(instance)


def forget_deleted_user(instance: User, **signal: Any) -> None:
    forget_failures(instance)
    sessions = Session.objects.iterator()
    own = [one.pk for one in sessions if one.get_decoded().get(SESSION_KEY) == str(instance.pk)]
    Session.objects.filter(pk__in=own).delete()
