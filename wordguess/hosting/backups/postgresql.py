"""A PostgreSQL site's backup is a zip of each table's COPY, so it needs no pg_dump.

A restore makes the tables by running the backup's migrations, and then fills them.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import CommandError
from django.db import connection, models, transaction
from django.db.migrations.state import StateApps

from wordguess.hosting import schema
from wordguess.hosting.backups import fixtures, sqlite

SUFFIX = ".postgresql.zip"
CONTENTS = "wordguess-backup.json"
TRIAL = "wordguess_backup_trial"
BLOCK_BYTES = 2**16

quote = connection.ops.quote_name
# By table, the highest id that was ever given. One that is deleted must never be given again.
LastIds = dict[str, int]


def write_checked(draft: Path) -> None:
    with transaction.atomic(), ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        if not (steps := schema.applied()):
            raise CommandError("The database of DATABASE_URL is empty.")
        columns = {table: _columns(table) for table in _own_tables() if _is_copied(table)}
        for table, names in columns.items():
            member = archive.open(table, "w", force_zip64=True)
            with member, _copy(table, names, "TO STDOUT") as rows:
                member.writelines(rows)
        contents = {"migrations": sorted(steps), "columns": columns, "last_ids": _last_ids()}
        archive.writestr(CONTENTS, json.dumps(contents))
    with ZipFile(draft) as archive:
        for table, names in columns.items():
            with transaction.atomic():  # The proof that it loads, into a table that goes again.
                _run(f"CREATE UNLOGGED TABLE {TRIAL} (LIKE {quote(table)})")
                _load(archive, table, names, into=TRIAL)
                transaction.set_rollback(True)


def restore(backup: Path, kept: Path, back_up: Callable[[Path], Path]) -> None:
    """It also takes a SQLite site's backup, and the daily one of version 1.1.0."""
    readers = {b"PK": _restore_zip, b"SQ": _restore_sqlite, b"\x1f\x8b": _restore_fixture}
    with backup.open("rb") as file:
        if (reader := readers.get(file.read(2))) is None:
            raise CommandError(f"{backup} isn't a Word Guess backup.")
    if schema.applied():
        back_up(kept)
    try:
        with schema.all_at_once():
            _go_on_from(reader(backup))
    except Exception:
        kept.unlink(missing_ok=True)  # Nothing was replaced.
        raise


def _restore_zip(backup: Path) -> LastIds:
    with ZipFile(backup) as archive:
        if CONTENTS not in archive.namelist():
            raise CommandError(f"{backup} isn't a Word Guess backup.")
        contents = json.loads(archive.read(CONTENTS))
        _empty_tables({(app, name) for app, name in contents["migrations"]}, backup)
        for table in _own_tables():
            if names := contents["columns"].get(table):
                _load(archive, table, names, into=table)
    return dict(contents["last_ids"])


def _restore_sqlite(backup: Path) -> LastIds:
    with closing(sqlite.opened(backup)) as source:
        sqlite.check(source)
        state = _empty_tables(sqlite.migrations_in(source), backup)
        for model in state.get_models(include_auto_created=True):
            table, fields = model._meta.db_table, model._meta.concrete_fields
            if _is_copied(table):
                query = f"SELECT {', '.join(map(_from_sqlite, fields))} FROM {quote(table)}"
                with _copy(table, [field.column for field in fields], "FROM STDIN") as rows:
                    for row in source.execute(query):
                        rows.write_row(row)
        return dict(source.execute("SELECT name, seq FROM sqlite_sequence"))


def _from_sqlite(field: Any) -> str:
    """PostgreSQL can read every other kind of value as SQLite keeps it."""
    unit = " || ' microseconds'" if isinstance(field, models.DurationField) else ""
    return quote(field.column) + unit


def _restore_fixture(backup: Path) -> LastIds:
    fixtures.load(backup, _empty_tables(fixtures.migrations(), backup))
    return {}


def _empty_tables(steps: set[schema.Step], backup: Path) -> StateApps:
    schema.check_restorable(steps, backup)
    if tables := _own_tables():  # With no CASCADE, which would take a host's own views.
        _run(f"DROP TABLE {', '.join(map(quote, tables))}")
    return schema.build(steps)


def _own_tables() -> list[str]:
    """The database may hold other programs' too."""
    if schema.unknown(steps := schema.applied()):
        raise CommandError("A later release has migrated this database. Use that one's command.")
    own = {"django_migrations", *schema.tables_after(steps)}
    return sorted(own.intersection(connection.introspection.table_names()))


def _is_copied(table: str) -> bool:
    return table != "django_migrations" and not table.startswith(schema.FAILED_SIGN_INS)


def _columns(table: str) -> list[str]:
    with connection.cursor() as cursor:
        return [one.name for one in connection.introspection.get_table_description(cursor, table)]


def _sequences() -> dict[str, str]:
    with connection.cursor() as cursor:
        found = map(partial(connection.introspection.get_sequences, cursor), _own_tables())
        return {one["table"]: quote(one["name"]) for sequences in found for one in sequences}


def _last_ids() -> LastIds:
    return {table: _run(f"SELECT last_value FROM {name}") for table, name in _sequences().items()}


def _go_on_from(last_ids: LastIds) -> None:
    for table, sequence in _sequences().items():
        highest = _run(f"SELECT max(id) FROM {quote(table)}") or 0
        if last := max(highest, last_ids.get(table, 0)):
            _run("SELECT setval(%s, %s)", sequence, last)


def _load(archive: ZipFile, table: str, columns: list[str], into: str) -> None:
    with archive.open(table) as member, _copy(into, columns, "FROM STDIN") as rows:
        while block := member.read(BLOCK_BYTES):
            rows.write(block)


@contextmanager
def _copy(table: str, columns: list[str], direction: str) -> Iterator[Any]:
    statement = f"COPY {quote(table)} ({', '.join(map(quote, columns))}) {direction}"
    with (
        connection.cursor() as cursor,
        connection.wrap_database_errors,
        cursor.copy(statement) as rows,
    ):
        yield rows


def _run(statement: str, *values: str | int) -> Any:
    """Returns the one value that it selects, if any."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return cursor.fetchone()[0] if cursor.description else None
