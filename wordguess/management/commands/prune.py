from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import BaseCommand
from django.utils import timezone

from game.custom.models import WordSet
from game.groups.models import SeatLink
from game.players.models import LinkCode
from game.records.pruning import prune_guests


class Command(BaseCommand):
    help = "Delete expired sessions, and the guests' records that nobody can open any more."

    def handle(self, *args: Any, **options: Any) -> None:
        now = timezone.now()
        expired, _ = Session.objects.filter(expire_date__lt=now).delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        guests = prune_guests()
        for codes in (LinkCode, SeatLink):
            codes.objects.filter(expires_at__lt=now).delete()
        WordSet.objects.filter(setter=None, rounds=None).delete()  # Deleted, and nobody's now.
        self.stdout.write(f"Expired sessions deleted: {expired}. Guests deleted: {guests}.")
