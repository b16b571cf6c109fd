"""The site's way to a search: from the book, else from the cache, else in its turn."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest

from game.web import limits
from game.web.caching import cached as cached
from game.web.caching import kept
from solver.advice.source import Source
from solver.antiwordle.rules import Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.lexicon import Lexicon
from solver.engine.strategy import Pick, Rows, Strategy
from solver.site import lists
from solver.site.queue import SearchQueue
from solver.wordle.search import WordleStrategy

# Searches get half of the processors, and leave some of a worker's threads for moves.
QUEUE = SearchQueue(
    settings.DATA_DIR,
    cores=max(1, settings.PROCESSORS // 2),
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
    return QUEUE.run(key, lambda: cached(key, work_out), limits.asker_of(request))


class InTurn(Source):
    """For work that has its turn already, and makes several searches in it."""

    def lexicon(self, length: int, pool: str, game: str) -> Lexicon:
        return lists.solver_lexicon(length, pool, game=game)

    def survival(self, lexicon: Lexicon, rules: Rules) -> SurvivalStrategy:
        return lists.survival(lexicon, rules)

    def wordle(self, lexicon: Lexicon, hard: bool) -> WordleStrategy:
        return lists.wordle(lexicon, hard)

    def remembered(self, key: str, work_out: Callable[[], T]) -> T:
        return cached(key, work_out)


class NotAtHandError(Exception):
    """It would take a search."""


class AtHand(InTurn):
    """For a page that doesn't wait: only the books and the cache."""

    def remembered(self, key: str, work_out: Callable[[], T]) -> T:
        result: T | None = kept(key)
        if result is None:
            raise NotAtHandError
        return result


class Queued(InTurn):
    """For a request, each of whose searches waits for a turn."""

    refusals = (limits.TooManyError,)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__()
        self.request = request

    def remembered(self, key: str, work_out: Callable[[], T]) -> T:
        return remembered(self.request, key, work_out)


def picks(
    request: HttpRequest,
    strategy: Strategy,
    rows: Rows,
    effort: float = 1,
    rejected: Sequence[str] = (),
) -> list[Pick]:
    return Queued(request).picks(strategy, rows, effort, rejected)


def picks_in_turn(strategy: Strategy, rows: Rows, effort: float = 1) -> list[Pick]:
    return InTurn().picks(strategy, rows, effort)
