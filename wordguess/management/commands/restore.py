from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from wordguess import backups


class Command(BaseCommand):
    help = "Replace a SQLite site's data with a backup's. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        backups.check(backup)
        if backups.database_file().exists():
            self.stdout.write(
                f"What it replaces is kept in {backups.back_up(label='before-restore')}"
            )
        backups.restore(backup)
        self.stdout.write(f"Restored {backup}")
