"""Django's Argon2, one hash at a time. Each takes 100 MB, and eight processors if it can."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from argon2 import PasswordHasher
from argon2.exceptions import Argon2Error, VerifyMismatchError
from django.conf import settings
from django.contrib.auth.hashers import Argon2PasswordHasher
from filelock import FileLock

_IN_THIS_WORKER = threading.Lock()


class QueuedArgon2Hasher(Argon2PasswordHasher):
    def encode(self, password: str, salt: str) -> str:
        with _turn():
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        """Django's takes any failure for a wrong password, even a lack of memory."""
        with _turn():
            try:
                return PasswordHasher().verify(encoded.removeprefix("argon2"), password)
            except VerifyMismatchError:
                return False


@contextmanager
def _turn() -> Iterator[None]:
    with _IN_THIS_WORKER, FileLock(settings.DATA_DIR / "hashing.lock", poll_interval=0.005):
        try:
            yield
        except Argon2Error as error:  # It couldn't get its memory, or its threads.
            raise MemoryError(error) from error
