"""Where advice gets its lists and its searches."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from solver.antiwordle.rules import Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.books import load_book
from solver.engine.lexicon import Lexicon
from solver.engine.strategy import Pick, Rows, Strategy, position_key
from solver.lists import shipped
from solver.wordle.search import WordleStrategy

T = TypeVar("T")


class Source:
    """The shipped lists and books, searched on the spot. The site's has a cache and a queue."""

    # What it raises when it has no time for a search.
    refusals: tuple[type[Exception], ...] = ()

    def __init__(self) -> None:
        self._found: dict[str, Any] = {}

    def lexicon(self, length: int, pool: str, game: str) -> Lexicon:
        if pool == "game":
            return shipped.game_lexicon(length)
        everyday = shipped.everyday_lexicon(length)
        return shipped.with_common_pool(everyday, game) if pool == "common" else everyday

    def survival(self, lexicon: Lexicon, rules: Rules) -> SurvivalStrategy:
        strategy: SurvivalStrategy = _with_its_book(SurvivalStrategy, lexicon, rules)
        return strategy

    def wordle(self, lexicon: Lexicon, hard: bool) -> WordleStrategy:
        strategy: WordleStrategy = _with_its_book(WordleStrategy, lexicon, hard)
        return strategy

    def remembered(self, key: str, work_out: Callable[[], T]) -> T:
        if key not in self._found:
            self._found[key] = work_out()
        result: T = self._found[key]
        return result

    def picks(
        self, strategy: Strategy, rows: Rows, effort: float = 1, rejected: Sequence[str] = ()
    ) -> list[Pick]:
        key = " ".join([strategy.key, position_key(rows), str(effort), *rejected])
        return strategy.booked(rows, rejected) or self.remembered(
            key, lambda: strategy.search(rows, effort, rejected)
        )


@cache
def _with_its_book(kind: Any, *arguments: object) -> Any:
    strategy = kind(*arguments)
    strategy.book = load_book(strategy, [shipped.SHIPPED_BOOKS])
    return strategy
