"""The site's way to a search: from the book, else from the cache, else in its turn."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest

from game.web import limits
from game.web.caching import cached, peek
from solver.advice import reviews
from solver.advice.games import Game
from solver.advice.source import Run, Source
from solver.lists.shipped import SHIPPED_BOOKS
from solver.site.queue import SearchQueue
from solver.site.word_files import word_set
from solver.wordle import skill

# Searches get half of the processors, and leave some of a worker's threads for moves.
QUEUE = SearchQueue(
    settings.DATA_DIR,
    cores=max(1, settings.PROCESSORS // 2),
    places=settings.WORKER_THREADS - 6,
    patience=12,
)

T = TypeVar("T")


def site_source(run: Run = cached, dictionary_file: str = "", answers_file: str = "") -> Source:
    """The host's lists and books. By default it doesn't queue, as for work that has its turn."""
    files = dictionary_file or settings.SOLVER_DICTIONARY, answers_file or settings.SOLVER_ANSWERS
    dictionary, answers = map(word_set, files)
    return Source(run, dictionary, answers, (settings.DATA_DIR / "books", SHIPPED_BOOKS))


def in_turn(request: HttpRequest, key: str, search: Callable[[], T]) -> T:
    result: T | None = peek(key)
    if result is not None:
        return result
    limits.count(limits.SEARCHES, request)
    # It looks again in its turn, because another worker may have been asked the same.
    return QUEUE.run(key, lambda: cached(key, search), limits.asker_of(request))


def if_cached(key: str, search: Callable[[], object]) -> object:
    """For a page that doesn't wait. It gets no picks, unless they are at hand."""
    return peek(key) or []


def review_of(request: HttpRequest, game: Game) -> reviews.Review:
    """One turn for all of its searches, so that a review never goes to the back of the queue."""
    key = f"review {skill.VERSION} {game.code}"
    return in_turn(request, key, partial(reviews.work_out, game, site_source()))
