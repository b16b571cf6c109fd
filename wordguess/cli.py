"""The `wordguess` command: Django's own, with this site's settings."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordguess.settings")
    # The solvers' arrays are small, and a thread pool in each worker would only crowd out guesses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Left to Django, a bad setting would show as "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["wordguess", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"wordguess: {error}")
