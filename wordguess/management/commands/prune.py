from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import BaseCommand
from django.utils import timezone

from game.players.pruning import prune_guests


class Command(BaseCommand):
    help = "Delete expired sessions, and the guests' records that nobody can open any more."

    def handle(self, *args: Any, **options: Any) -> None:
        now = timezone.now()
        expired, _ = Session.objects.filter(expire_date__lt=now).delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        self.stdout.write(f"Expired sessions deleted: {expired}. Guests deleted: {prune_guests()}.")
