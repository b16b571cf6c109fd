"""The `wordguess` command, with a clock that a test sets by writing a time to a file."""

import os
from datetime import UTC, datetime
from pathlib import Path

from django.utils import timezone

from wordguess.cli import main

real_now = timezone.now


def shifted_now():
    clock = Path(os.environ["CLOCK_FILE"])
    since_set = real_now() - datetime.fromtimestamp(clock.stat().st_mtime, UTC)
    return datetime.fromisoformat(clock.read_text()) + since_set


if __name__ == "__main__":
    timezone.now = shifted_now
    main()
