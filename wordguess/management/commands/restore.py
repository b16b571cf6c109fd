from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from filelock import FileLock

from wordguess.hosting import datadir
from wordguess.hosting.backups import files


class Command(BaseCommand):
    help = "Replace the site's data with a backup's. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        with FileLock(settings.DATA_DIR / "startup.lock"):
            if datadir.is_live(settings.DATA_DIR):
                raise CommandError("The site is running. Stop it first, or its players lose moves.")
            if kept := files.restore(backup):
                self.stdout.write(f"What it replaced is kept in {kept}")
        self.stdout.write(f"Restored {backup}")
