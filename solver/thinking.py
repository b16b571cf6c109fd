"""The site's way to a search: from the book, else from the cache, else within the limits."""

from collections.abc import Callable
from hashlib import sha256
from typing import TypeVar

from django.core.cache import cache
from django.http import HttpRequest

from solver.strategy import Pick, Rows, Strategy, position_key

T = TypeVar("T")


def remembered(request: HttpRequest, key: str, work_out: Callable[[], T]) -> T:
    key = sha256(key.encode()).hexdigest()
    result: T | None = cache.get(key)
    if result is None:
        result = work_out()
        cache.set(key, result, timeout=None)
    return result


def picks(request: HttpRequest, strategy: Strategy, rows: Rows) -> list[Pick]:
    position = position_key(rows)
    if position in strategy.book:
        return strategy.picks(rows)
    return remembered(request, f"{strategy.key} {position}", lambda: strategy.search(rows))
