import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from wordguess.hosting.backups import files


class Command(BaseCommand):
    help = "Take a checked copy of the site's data, live or not, and print where it is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            help="a file or folder; default: backups/ in the data folder",
        )

    def handle(self, *args: Any, target: str | None, **options: Any) -> None:
        path = Path(target) if target else None
        if path is None or path.is_dir() or str(target).endswith(("/", os.sep)):
            path = files.named_now("backup", path)
        self.stdout.write(str(files.back_up(path)))
