"""Taking a backup and putting one back, on either database."""

import os
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from wordguess.hosting.backups import postgresql, sqlite

_FAULTS = (OSError, EOFError, Error, sqlite3.Error, BadZipFile, ParseError, zlib.error)


def _database() -> ModuleType:
    return sqlite if connection.vendor == "sqlite" else postgresql


def named(name: str, folder: Path | None = None) -> Path:
    return (folder or settings.DATA_DIR / "backups") / f"{name}{_database().SUFFIX}"


def named_now(label: str, folder: Path | None = None) -> Path:
    return named(f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{label}", folder)


def back_up(target: Path) -> Path:
    """Consistent even while the site is live. It gets its name once it is checked, and on disk."""
    if target.exists():
        raise CommandError(f"{target} already exists.")
    draft = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        _database().write_checked(draft)
        _sync(draft)
        draft.replace(target)
        _sync(target.parent)
    except _FAULTS as error:
        raise CommandError(f"Couldn't back up to {target}: {_cause(error)}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return target


def restore(backup: Path) -> Path | None:
    """All of it or nothing. Returns where the data that it replaced is kept, if there was any."""
    if not backup.is_file():
        raise CommandError(f"There is no file at {backup.absolute()}.")
    kept = named_now("before-restore")
    try:
        _database().restore(backup, kept, back_up)
    except _FAULTS as error:
        raise CommandError(
            f"Couldn't restore {backup}, so nothing was changed: {_cause(error)}"
        ) from error
    return kept if kept.exists() else None


def _sync(path: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:300]
