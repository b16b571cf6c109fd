import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection

_TURN = threading.RLock()


@contextmanager
def one_move_at_a_time() -> Iterator[None]:
    """On SQLite, a worker takes one move at a time.

    Only one thread can run Python and only one can write. A writer that shares the interpreter
    with other moves keeps the database locked for all of their time too.
    """
    with _TURN if connection.vendor == "sqlite" else nullcontext():
        yield
