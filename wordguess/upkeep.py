"""The daily backup and pruning, which `serve` starts when the host asks for them."""

import subprocess
import sys
import threading
import time
from pathlib import Path

from django.conf import settings
from django.utils import timezone

SECONDS_BETWEEN_LOOKS = 3600


def daily_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups" / "daily"
    return folder


def daily_backups() -> list[Path]:
    """The latest first. Each is named for its day."""
    found = daily_folder().glob("????-??-??.*")
    return sorted((path for path in found if "partial" not in path.name), reverse=True)


def is_due() -> bool:
    today = str(timezone.localdate())
    return not any(path.name.startswith(today) for path in daily_backups())


def watch() -> None:
    if settings.DAILY_BACKUPS:
        threading.Thread(target=_run_when_due, daemon=True).start()


def _run_when_due() -> None:
    while True:
        if is_due():  # In a process of its own, so that no move waits for it.
            subprocess.run([sys.executable, "-m", "wordguess", "upkeep"])
        time.sleep(SECONDS_BETWEEN_LOOKS)
