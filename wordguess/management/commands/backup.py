from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from wordguess import backups


class Command(BaseCommand):
    help = "Take a consistent copy of a SQLite site, live or not, and print where it is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            type=Path,
            help="a file or folder; default: backups/ in the data folder",
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        self.stdout.write(str(backups.back_up(target)))
