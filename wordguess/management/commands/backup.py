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
            type=Path,
            help="a file or folder; default: backups/ in the data folder",
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        if target is None or target.is_dir():
            target = files.named_now("backup", target)
        self.stdout.write(str(files.back_up(target)))
