from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from filelock import FileLock

from wordguess.hosting import upkeep
from wordguess.hosting.backups import files


class Command(BaseCommand):
    help = "Take today's backup and prune, unless that is done. `serve` runs it daily."

    def handle(self, *args: Any, **options: Any) -> None:
        with FileLock(settings.DATA_DIR / "upkeep.lock"):
            if not upkeep.is_due():
                return
            try:
                self.back_up()
                call_command("prune", stdout=self.stdout)
            except Exception as error:
                with suppress(OSError):  # On a full disk, staff still see that a backup is late.
                    upkeep.failure_file().write_text(str(error), encoding="utf-8")
                raise
            upkeep.failure_file().unlink(missing_ok=True)

    def back_up(self) -> None:
        folder, today = upkeep.daily_folder(), upkeep.today()
        for unfinished in folder.glob("*partial*"):
            unfinished.unlink()
        if not upkeep.has_backup_of(today):
            self.stdout.write(f"Backed up to {files.back_up(files.named(str(today), folder))}")
        if settings.DAILY_BACKUPS:
            for old in upkeep.daily_backups()[settings.DAILY_BACKUPS :]:
                old.unlink()
