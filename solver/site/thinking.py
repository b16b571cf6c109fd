"""The site's way to a search: from the book, else from the cache, else in its turn."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest

from game.web import limits
from game.web.caching import cached as cached
from game.web.caching import kept
from solver.engine.strategy import Pick, Rows, Strategy, position_key
from solver.site.queue import SearchQueue

# Searches get half of the machine's cores, and leave some of a worker's threads for moves.
QUEUE = SearchQueue(
    settings.DATA_DIR,
    cores=max(1, (os.cpu_count() or 1) // 2),
    places=settings.WORKER_THREADS - 6,
    patience=12,
)

T = TypeVar("T")


def remembered(request: HttpRequest, key: str, work_out: Callable[[], T]) -> T:
    result: T | None = kept(key)
    if result is not None:
        return result
    limits.count(limits.SEARCHES, request)
    # It looks again in its turn, because another worker may have been asked the same.
    return QUEUE.run(key, lambda: cached(key, work_out))


def picks(
    request: HttpRequest,
    strategy: Strategy,
    rows: Rows,
    effort: float = 1,
    rejected: Sequence[str] = (),
) -> list[Pick]:
    return strategy.booked(rows, rejected) or remembered(
        request,
        " ".join([_key(strategy, rows, effort), *rejected]),
        lambda: strategy.search(rows, effort, rejected),
    )


def picks_in_turn(strategy: Strategy, rows: Rows, effort: float = 1) -> list[Pick]:
    """For work that makes several searches in one turn."""
    key = _key(strategy, rows, effort)
    return strategy.booked(rows) or cached(key, lambda: strategy.search(rows, effort))


def _key(strategy: Strategy, rows: Rows, effort: float) -> str:
    return f"{strategy.key} {position_key(rows)} {effort}"
