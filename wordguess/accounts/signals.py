from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from game.players.models import Browser, Player
from game.players.visitors import MERGED_KEY, RENEWED_KEY, Request, Visitor, first_language
from game.players.writing import writing
from game.records import merging
from wordguess.accounts.lockout import forget_failures
from wordguess.accounts.models import User


def take_guest_along(request: HttpRequest, user: User, **signal: Any) -> None:
    """On any sign-in, the admin's included."""
    visitor = Visitor(request)  # With the cookie that was sent: the request's may have a new one.
    try:
        with transaction.atomic():
            report = _bring_guest(visitor, user)
    except IntegrityError:  # A first move has just taken the browser's key, for a new guest.
        report = _bring_guest(visitor, user)
    getattr(request, "visitor", visitor).merge_report = report
    request.session[RENEWED_KEY] = timezone.localdate().isoformat()


def _bring_guest(visitor: Visitor, user: User) -> str:
    """A new account is the guest, with their preferences. An old one keeps its own."""
    guest, report = visitor.stored_guest(), ""
    if guest:
        visitor.request.session[MERGED_KEY] = guest.stamp
        if account := Player.objects.filter(user=user).first():
            report = merging.merge_guest(guest, account)
        else:
            with writing(guest):
                Browser.objects.filter(player=guest).cut_off(guest)
                Player.objects.filter(pk=guest.pk, user=None).update(user=user)
            report = merging.report(guest, merging.count_begun(guest))
    account, _ = Player.objects.get_or_create(user=user, defaults={"language": first_language()})
    account.speak()
    if visitor.key:  # With it on the account, a request that still bears it starts no new guest.
        is_guestless = Q(player=None) | Q(player__user__isnull=False)
        # Only the latest is kept, so that these rows are no log of sign-ins.
        Browser.objects.filter(Q(player=account) | Q(is_guestless, key=visitor.key)).delete()
        Browser.objects.create(key=visitor.key, player=account)
    return report or merging.report(account, 0)


def become_a_new_guest(request: Request, **signal: Any) -> None:
    if hasattr(request, "visitor"):
        request.visitor.start_afresh()


def end_lockout(instance: User, **signal: Any) -> None:
    """Failures were with the old password, however the new one is set."""
    if not User.objects.filter(pk=instance.pk, password=instance.password).exists():
        forget_failures(instance)


def forget_deleted_user(instance: User, **signal: Any) -> None:
    forget_failures(instance)
    sessions = Session.objects.iterator()
    own = [one.pk for one in sessions if one.get_decoded().get(SESSION_KEY) == str(instance.pk)]
    Session.objects.filter(pk__in=own).delete()
