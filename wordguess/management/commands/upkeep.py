from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from wordguess import backups, upkeep


class Command(BaseCommand):
    help = "Take today's backup and prune, unless that is done. `serve` can run it daily."

    def handle(self, *args: Any, **options: Any) -> None:
        with FileLock(settings.DATA_DIR / "upkeep.lock"):  # Every worker may ask at once.
            if not upkeep.is_due():
                return
            for unfinished in upkeep.daily_folder().glob("*partial*"):
                unfinished.unlink()
            today = upkeep.daily_folder() / str(timezone.localdate())
            if connection.vendor == "sqlite":
                made = backups.back_up(today.with_suffix(".sqlite3"))
            else:
                made = backups.dump(today.with_suffix(".xml.gz"))
            self.stdout.write(f"Backed up to {made}")
            if settings.DAILY_BACKUPS:
                for old in upkeep.daily_backups()[settings.DAILY_BACKUPS :]:
                    old.unlink()
            call_command("prune", stdout=self.stdout)
