"""The site's way to a search: from the book, else from the cache, else in its turn."""

import os
from collections.abc import Callable
from hashlib import sha256
from typing import TypeVar, cast

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from game import limits
from solver.queue import SearchQueue
from solver.strategy import Pick, Rows, Strategy, position_key

# Searches get half of the machine's cores, and half of a worker's threads to wait in.
QUEUE = SearchQueue(
    settings.DATA_DIR,
    cores=max(1, (os.cpu_count() or 1) // 2),
    places=settings.WORKER_THREADS // 2,
    patience=8,
)

T = TypeVar("T")


def remembered(request: HttpRequest, key: str, work_out: Callable[[], T]) -> T:
    key = sha256(key.encode()).hexdigest()
    result = cache.get(key)
    if result is None:
        limits.count(limits.SEARCHES, request)
        # Someone ahead in the queue may have asked the same.
        result = QUEUE.run(lambda: cache.get_or_set(key, work_out, timeout=None))
    return cast(T, result)


def picks(request: HttpRequest, strategy: Strategy, rows: Rows, effort: float = 1) -> list[Pick]:
    position = position_key(rows)
    if position in strategy.book:
        return strategy.picks(rows)
    key = f"{strategy.key} {position} {effort}"
    return remembered(request, key, lambda: strategy.search(rows, effort))
