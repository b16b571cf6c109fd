"""The site's way to a search: from the book, else from the cache, else in its turn."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from filelock import FileLock, Timeout

from game import limits
from solver.strategy import Pick, Rows, Strategy, position_key

# Searches get half of the machine's cores, and half of a worker's threads to wait in.
TURNS = max(1, (os.cpu_count() or 1) // 2)
QUEUE = threading.BoundedSemaphore(settings.WORKER_THREADS // 2)
PATIENCE_SECONDS = 8
# The allocator keeps freed memory for each thread that has searched, so few threads do.
SEARCHERS = ThreadPoolExecutor(TURNS)

T = TypeVar("T")


def remembered(request: HttpRequest, key: str, work_out: Callable[[], T]) -> T:
    key = sha256(key.encode()).hexdigest()
    result: T | None = cache.get(key)
    if result is None:
        limits.count(limits.SEARCHES, request)
        with _turn():
            # Someone ahead in the queue may have asked the same.
            result = cache.get(key) or SEARCHERS.submit(work_out).result()
            cache.set(key, result, timeout=None)
    return result


def picks(request: HttpRequest, strategy: Strategy, rows: Rows, effort: float = 1) -> list[Pick]:
    position = position_key(rows)
    if position in strategy.book:
        return strategy.picks(rows)
    key = f"{strategy.key} {position} {effort}"
    return remembered(request, key, lambda: strategy.search(rows, effort))


@contextmanager
def _turn() -> Iterator[None]:
    if not QUEUE.acquire(blocking=False):
        raise _busy()
    try:
        lock = _take_a_core()
        try:
            yield
        finally:
            lock.release()
    finally:
        QUEUE.release()


def _take_a_core() -> FileLock:
    """File locks are shared by the workers, and the system frees those of one that dies."""
    locks = [FileLock(settings.DATA_DIR / f"solver-{turn}.lock") for turn in range(TURNS)]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for lock in locks:
            with suppress(Timeout):
                lock.acquire(blocking=False)
                return lock
        time.sleep(0.02)
    raise _busy()


def _busy() -> limits.TooManyError:
    return limits.TooManyError(
        "The solver is busy with other people’s words. Try again shortly.", 2
    )
