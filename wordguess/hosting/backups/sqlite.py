"""A SQLite site's backup is a database file that stands alone."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from wordguess.hosting import schema

SUFFIX = ".sqlite3"
SIGNATURE = b"SQLite format 3"


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def write_checked(draft: Path) -> None:
    if not database_file().exists():
        raise CommandError(f"There is no database at {database_file()}. Check WORDGUESS_DATA_DIR.")
    with closing(sqlite3.connect(database_file())) as live:
        _copy(live, draft)


def restore(backup: Path, kept: Path, back_up: Callable[[Path], Path]) -> None:
    live = database_file()
    draft = live.with_name(f"{live.name}.partial")
    try:
        with closing(opened(backup)) as source:
            schema.check_restorable(migrations_in(source), backup)
            _copy(source, draft)
        if live.exists() and not _is_sound(live):
            _set_aside(live, kept)
        if not live.exists():
            draft.replace(live)
            return
        back_up(kept)
        # Through SQLite, in one transaction: a copied file would meet the old write-ahead log.
        with closing(opened(draft)) as source, closing(sqlite3.connect(live)) as target:
            source.backup(target)
    finally:
        draft.unlink(missing_ok=True)


def opened(backup: Path) -> sqlite3.Connection:
    with backup.open("rb") as file:
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise CommandError(f"{backup} isn't a Word Guess backup of a SQLite site.")
    return sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)


def migrations_in(database: sqlite3.Connection) -> set[schema.Step]:
    if "django_migrations" not in _tables(database):
        return set()
    return set(database.execute("SELECT app, name FROM django_migrations"))


def check(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")


def _copy(source: sqlite3.Connection, draft: Path) -> None:
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
        check(copy)
        if schema.FAILED_SIGN_INS in _tables(copy):
            copy.execute(f"DELETE FROM {schema.FAILED_SIGN_INS}")
        copy.execute("VACUUM")  # Deleted rows leave the file.


def _tables(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def _is_sound(live: Path) -> bool:
    try:
        with closing(sqlite3.connect(live)) as database:
            check(database)
    except sqlite3.OperationalError:  # It is locked or out of reach, which is no damage.
        raise
    except sqlite3.DatabaseError:
        return False
    return True


def _set_aside(live: Path, kept: Path) -> None:
    """SQLite can neither copy a damaged database nor write over one."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    for ending in ("-shm", "-wal", ""):
        if (file := Path(f"{live}{ending}")).exists():
            shutil.move(file, f"{kept}{ending}")
