from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from filelock import FileLock

from wordguess import backups, datadir


class Command(BaseCommand):
    help = "Replace a SQLite site's data with a backup's. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        backups.check(backup)
        with FileLock(settings.DATA_DIR / "startup.lock"):
            if datadir.is_live(settings.DATA_DIR):
                raise CommandError("The site is running. Stop it first, or its players lose moves.")
            self.restore(backup)

    def restore(self, backup: Path) -> None:
        if backups.database_file().exists():
            self.stdout.write(
                f"What it replaces is kept in {backups.back_up(label='before-restore')}"
            )
        backups.restore(backup)
        self.stdout.write(f"Restored {backup}")
