"""Django's command line, with this site's settings and its own commands first."""

import os
import sys
from textwrap import fill, indent

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands
from django.db import OperationalError
from django.utils import translation

from wordguess import __version__

_OUR_COMMANDS = {
    "For players": {
        "serve": "Start the site, to play in a browser",
        "solve": "Get Wordle or Antiwordle advice, here in the terminal",
    },
    "For hosts": {
        "backup": "Copy the site's data, live or not",
        "restore": "Put a backup back",
        "prune": "Delete expired sessions, and what nobody can open any more",
        "migrate": "Take a backup, and bring the database up to this release",
        "upkeep": "Take the day's backup, and prune",
        "createsuperuser": "Make a staff account",
        "changepassword": "Set a player's password",
        "rebuild_statistics": "Work statistics out again from the rounds",
        "rebuild_grades": "Work grades out again from the rounds",
        "build_book": "Work out a solver's first moves for its word lists",
    },
    "For maintainers": {
        "benchmark_solver": "Measure a solver by whole games",
        "build_candidates": "List a language's guesses, and the words to read for answers",
        "build_common": "Rebuild the solvers' common answers",
        "build_meanings": "Rebuild the answers' definitions",
        "makemessages": "Find the sentences to translate",
        "build_pars": "Rebuild Antiwordle's pars",
    },
}


class _Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        lines = [f"Word Guess {__version__}. `wordguess help COMMAND` lists a command's options."]
        for people, commands in _OUR_COMMANDS.items():
            lines += ["", people, *(f"  {name:<20}{does}" for name, does in commands.items())]
        others = " ".join(sorted(set(get_commands()).difference(*_OUR_COMMANDS.values())))
        return "\n".join([*lines, "", "Django's own", indent(fill(others, 78), "  ")])


def run(arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordguess.settings")
    try:
        # Left to Django, a bad setting would show as "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        translation.deactivate_all()  # The terminal is English, whatever the site's language.
        _Utility(["wordguess", *arguments]).execute()
    except ImproperlyConfigured as error:
        sys.exit(f"wordguess: {error}")
    except OperationalError as error:
        sys.exit(f"wordguess: can't use the database: {str(error).splitlines()[0]}")
