from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from game.players import parts
from game.players.visitors import GUEST_KEY
from game.stats.models import Player
from game.stats.writing import writing

# A guest's own date may be a day from the server's.
GRACE = timedelta(days=1)
BATCH = 200


class Command(BaseCommand):
    help = "Delete expired sessions, and the guests whose cookies have expired. Accounts are kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--key-changed",
            action="store_true",
            help="treat sessions of another secret key as lost",
        )

    def handle(self, *args: Any, key_changed: bool, **options: Any) -> None:
        now = timezone.now()
        reachable = self.reachable_guests(key_changed)
        expired, _ = Session.objects.filter(expire_date__lt=now).delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        cookies_since = now - timedelta(seconds=settings.SESSION_COOKIE_AGE) - GRACE
        guests = Player.objects.filter(user=None, created_at__lt=now - GRACE).exclude(
            renewed_on__gte=cookies_since.date()
        )
        for part in parts.registered:
            guests = guests.exclude(pk__in=part.needed_since(cookies_since))
        lost = sorted(set(guests.values_list("pk", flat=True)) - reachable)
        for start in range(0, len(lost), BATCH):  # Short transactions let play go on.
            batch = guests.filter(pk__in=lost[start : start + BATCH])
            with writing(*batch):  # First, or it could list rounds that a sign-in then takes.
                batch.delete()
        for part in parts.registered:
            part.after_pruning()
        self.stdout.write(f"Expired sessions deleted: {expired}. Guests deleted: {len(lost)}.")

    def reachable_guests(self, key_changed: bool) -> set[int]:
        """A guest of version 1.0 is known by a session, until they next finish a round."""
        guests, store = set(), SessionStore()
        live = Session.objects.filter(expire_date__gte=timezone.now())
        unreadable = []
        for key, data in live.values_list("session_key", "session_data").iterator():
            try:
                # `decode` would hide a wrong key, and every guest would look lost.
                guests.add(signing.loads(data, salt=store.key_salt).get(GUEST_KEY))
            except signing.BadSignature:
                unreadable.append(key)
        if unreadable and not key_changed:
            raise CommandError(
                "A session was signed with another secret key, so nothing was deleted. Run this "
                "with the site's own settings, or pass --key-changed if its key is new."
            )
        for key in unreadable:
            store.delete(key)
        return guests
