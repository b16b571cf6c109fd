"""The data folder: the secret key, the SQLite database, static files and backups."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock


def prepare(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK | os.X_OK):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not path.exists():
            with FileLock(folder / "secret_key.lock"):
                if not path.exists():
                    _write_privately(path, secrets.token_urlsafe(50))
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def _write_privately(path: Path, text: str) -> None:
    """Readable by its owner alone, and never seen half-written."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"can't write to the data folder {folder} ({error.strerror}). "
        "Set WORDGUESS_DATA_DIR to a folder that you can write to."
    )
