"""The data folder: the secret key, the SQLite database, static files and backups."""

import logging
import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import BaseFileLock, FileLock, Timeout

logger = logging.getLogger(__name__)
MOUNTS = Path("/proc/self/mounts")


def prepare(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK | os.X_OK):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def use_for_temporary_files(folder: Path) -> None:
    """Uploads and the workers' heartbeats go there, because nowhere else need be writable."""
    os.environ["TMPDIR"] = tempfile.tempdir = str(prepare(folder / "tmp"))


def is_on_a_volume(folder: Path) -> bool:
    """On something that outlasts a container: neither its own root, nor memory."""
    lines = MOUNTS.read_text().splitlines()
    kinds = {Path(line.split()[1].replace(r"\040", " ")): line.split()[2] for line in lines}
    *below_the_root, _ = folder.resolve(), *folder.resolve().parents
    kind = next((kinds[path] for path in below_the_root if path in kinds), None)
    return kind not in (None, "tmpfs", "ramfs")


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not _stored_key(path):
            with FileLock(folder / "secret_key.lock"):
                if not _stored_key(path):
                    if path.exists():
                        logger.warning("%s was damaged, so there is a new key.", path)
                    _write_privately(path, secrets.token_urlsafe(50))
        return _stored_key(path)
    except OSError as error:
        raise _unusable(folder, error) from error


def _stored_key(path: Path) -> str:
    """Empty if the file is missing, or has been overwritten with something that isn't text."""
    try:
        key = path.read_text(encoding="utf-8").strip()
    except (FileNotFoundError, UnicodeError):
        return ""
    return "" if "\0" in key else key


def mark_as_live(folder: Path) -> BaseFileLock:
    """For as long as the lock is kept. The system frees it however the server ends."""
    is_live(folder)
    mark = FileLock(folder / "serving" / f"{secrets.token_hex(8)}.lock")
    mark.acquire()
    return mark


def is_live(folder: Path) -> bool:
    """Also clears away the marks of servers that have ended. Hold the start-up lock meanwhile."""
    live = False
    for mark in (folder / "serving").glob("*.lock"):
        try:
            with FileLock(mark, blocking=False):
                pass
        except Timeout:
            live = True
        else:
            mark.unlink(missing_ok=True)
    return live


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
