import threading
from contextlib import AbstractContextManager, nullcontext

from django.db import connection

_TURN = threading.RLock()


def in_turn() -> AbstractContextManager[object]:
    """On SQLite, a worker takes one move at a time.

    Only one thread can run Python and only one can write. A writer that shares the interpreter
    with other moves keeps the database locked for all of their time too.
    """
    return _TURN if connection.vendor == "sqlite" else nullcontext()
