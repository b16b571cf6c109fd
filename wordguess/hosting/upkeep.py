"""The daily backup and pruning, which `serve` starts, and how the last try went."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock

SECONDS_BETWEEN_LOOKS = 600


def daily_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups" / "daily"
    return folder


def failure_file() -> Path:
    """It holds the reason for as long as the last try was a failure."""
    file: Path = settings.DATA_DIR / "upkeep-failure.txt"
    return file


def daily_backups() -> list[Path]:
    """The latest first. Each is named for its day."""
    found = daily_folder().glob("????-??-??.*")
    return sorted((path for path in found if "partial" not in path.name), reverse=True)


def today() -> date:
    """The site's, and not that of whoever is looking."""
    return timezone.localdate(timezone=timezone.get_default_timezone())


def has_backup_of(day: date) -> bool:
    return any(path.name.startswith(str(day)) for path in daily_backups())


def is_due() -> bool:
    return not has_backup_of(today()) or failure_file().exists()


def watch() -> None:
    if settings.DAILY_BACKUPS:
        threading.Thread(target=_run_when_due, daemon=True).start()


def _run_when_due() -> None:
    """Every worker looks, and the first runs it: in a process of its own, so no move waits."""
    while True:
        with suppress(OSError), FileLock(settings.DATA_DIR / "look.lock", blocking=False):
            if is_due():
                subprocess.run([sys.executable, "-m", "wordguess", "upkeep"])
        time.sleep(SECONDS_BETWEEN_LOOKS)
