import gc
import ipaddress
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, call_command
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import DatabaseError, connection
from filelock import FileLock

from game.errors import NoSuchWordError
from game.rules.scoring import Guess, score
from solver.antiwordle.rules import LENGTH, Rules
from solver.lists import shipped
from solver.site.searches import site_source
from wordguess.hosting import datadir, environment, schema, server, staticfiles
from wordguess.hosting.environment import PERCENT_ENCODE


class Command(BaseCommand):
    help = "Prepare the database and the static files, then serve the site."

    # They would open the static files' manifest, which may be what has to be rebuilt.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", help="default: the PORT setting, or 8000")
        parser.add_argument(
            "--workers",
            default=min(settings.PROCESSORS, 4),
            help="default: one a processor, at most 4",
        )

    def handle(self, *args: Any, host: str, port: Any, **options: Any) -> None:
        workers = _whole_number("--workers", options["workers"], least=1)
        self.check_volume()
        name, port = ("PORT", settings.PORT) if port is None else ("--port", port)
        listener = self.listen(host, _whole_number(name, port, least=0))
        address, port = listener.getsockname()[:2]
        if not settings.PUBLIC_URL and not ipaddress.ip_address(address).is_loopback:
            # On a home network the site is reached by names that it can't know.
            settings.ALLOWED_HOSTS = ["*"]
        elif not settings.PUBLIC_URL:
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host]
        self.prepare()
        application = get_internal_wsgi_application()
        self.warm_up()
        shown_host = f"[{host}]" if ":" in host else host
        self.stdout.write(f"{settings.SITE_NAME} is at http://{shown_host}:{port}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()
        server.run(application, listener, workers)

    def check_volume(self) -> None:
        if settings.REQUIRE_VOLUME and connection.vendor == "sqlite":
            folder = Path(connection.settings_dict["NAME"]).parent
            if not datadir.is_on_a_volume(folder):
                raise CommandError(
                    f"{folder} isn't a volume, so every record would go with this container. "
                    f"Mount one, as in -v wordguess:{folder}, or set DATABASE_URL to PostgreSQL."
                )

    def listen(self, host: str, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, OverflowError, TypeError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (")[0]
            raise CommandError(
                f"Can't listen on {host}, port {port}: {cause}. Choose another --port or --host."
            ) from error

    def prepare(self) -> None:
        try:
            with FileLock(settings.DATA_DIR / "startup.lock"):
                self.live_mark = datadir.mark_as_live(settings.DATA_DIR)
                self.migrate()
                datadir.use_for_temporary_files(settings.DATA_DIR)
                cache.clear()  # Another release may have left it.
                staticfiles.collect_if_changed()
        except DatabaseError as error:
            raise CommandError(_database_fault(error)) from error
        except OSError as error:
            raise CommandError(f"Can't write to the data folder: {error}") from error
        finally:
            connection.close()  # The workers must not inherit it.

    def migrate(self) -> None:
        applied = schema.applied()
        if schema.unknown(applied):
            raise CommandError(
                "A later release has migrated this database. Install that one, or restore the "
                "backup that it took before it migrated."
            )
        if schema.is_behind():
            call_command("migrate", interactive=False, verbosity=0, stdout=self.stdout)
        if not applied:
            self.stdout.write(f"Made a new, empty site in {connection.settings_dict['NAME']}")

    def warm_up(self) -> None:
        """Load the lists once for all the workers, and find a bad list now, not on a page."""
        try:
            lexicon = site_source().lexicon(LENGTH, "common", "antiwordle")
        except (ImproperlyConfigured, NoSuchWordError) as error:
            raise CommandError(error) from error
        # A first search makes the tables that all the others use.
        rows = (Guess("crane", score("crane", "crowd")),)
        for rules in Rules:
            site_source().survival(lexicon, rules).search(rows, effort=0.01)
        for hard in (False, True):
            site_source().wordle(site_source().lexicon(LENGTH, "common"), hard).search(rows, 0.1)
        site_source().wordle(shipped.game_lexicon(LENGTH), hard=False)
        # A search holds the interpreter for this long at a time, while a move in its worker waits.
        sys.setswitchinterval(0.001)
        # Keeps the garbage collector from walking, and so copying, what the workers share.
        gc.freeze()


def _whole_number(option: str, given: object, least: int) -> int:
    """Not left to argparse, whose complaint comes with a page of usage."""
    if not (str(given).strip().isdecimal() and int(str(given)) >= least):
        raise CommandError(f"{option} must be a whole number, {least} or more.")
    return int(str(given))


def _database_fault(error: DatabaseError) -> str:
    cause, config = str(error).splitlines()[0], connection.settings_dict
    if connection.vendor == "sqlite":
        return f"Can't use the database {config['NAME']}: {cause}."
    may_be_misread = "#" in config["PASSWORD"] or "%" in environment.text("DATABASE_URL")
    advice = f" If it is right, {PERCENT_ENCODE}." if may_be_misread else ""
    return f"Can't use the database of DATABASE_URL: {cause}.{advice}"
