import logging
from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar

from django.core.cache import cache

logger = logging.getLogger(__name__)

T = TypeVar("T")


def peek(key: str) -> Any:
    try:
        return cache.get(_digest(key))
    except Exception as error:  # Unpickling a damaged file can raise anything.
        logger.warning("A cache file is damaged, so it is worked out again: %r", error)
        return None


def cached(key: str, work_out: Callable[[], T]) -> T:
    """From the files that the workers share. A full disk only makes it slower."""
    result: T | None = peek(key)
    if result is None:
        result = work_out()
        try:
            cache.set(_digest(key), result, timeout=None)
        except OSError as error:
            logger.warning("Couldn't write to the cache: %s", error)
    return result


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()
