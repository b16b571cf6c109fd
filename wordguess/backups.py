"""Copies of the site's data, which are consistent even while it is live."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.utils import timezone


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This site is on PostgreSQL: use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def back_up(target: Path | None = None, label: str = "backup") -> Path:
    source = database_file()
    if not source.exists():
        raise CommandError(f"There is no database at {source}. Check WORDGUESS_DATA_DIR.")
    folder = settings.DATA_DIR / "backups" if target is None else target
    if target is None or target.is_dir():
        target = folder / f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{label}.sqlite3"
    if target.exists():
        raise CommandError(f"{target} already exists.")
    draft = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
        return draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        raise CommandError(f"Couldn't back up {source} to {target}: {error}") from error


def dump(target: Path) -> Path:
    """A PostgreSQL site as a Django fixture, which needs no pg_dump of the server's version."""
    draft = target.with_name(f"partial-{target.name}")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft.touch(mode=0o600)
    with transaction.atomic():
        connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        rebuilt = ["contenttypes", "auth.permission", "axes"]
        # XML, because Django's JSON drops the microseconds by which an import knows a round.
        options = {"format": "xml", "natural_foreign": True, "exclude": rebuilt}
        call_command("dumpdata", output=str(draft), verbosity=0, **options)
    return draft.replace(target)


def check(backup: Path) -> None:
    if not backup.is_file():
        raise CommandError(f"There is no file at {backup.absolute()}.")
    try:
        with closing(_read_only(backup)) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
            copy.execute("SELECT 1 FROM game_round LIMIT 1")
    except sqlite3.Error as error:
        raise CommandError(f"{backup} isn't a Word Guess backup: {error}.") from error
    if verdict != "ok":
        raise CommandError(f"{backup} is damaged: {verdict}")


def restore(backup: Path) -> None:
    """Through SQLite: a file copied over the database would meet its old write-ahead log."""
    try:
        with closing(_read_only(backup)) as copy, closing(sqlite3.connect(database_file())) as live:
            copy.backup(live)
    except sqlite3.Error as error:
        raise CommandError(f"Couldn't restore {backup}: {error}") from error


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
