"""Where advice gets its word lists, its books and its searches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from solver.antiwordle.rules import Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.books import load_book
from solver.engine.lexicon import Lexicon
from solver.engine.strategy import Pick, Rows, Strategy, position_key
from solver.lists import shipped
from solver.wordle.strategy import WordleStrategy

# Given a search's name and the search itself, it returns the result.
Run = Callable[[str, Callable[[], Any]], Any]


@dataclass(frozen=True)
class Source:
    """By default the shipped lists and books, searched on the spot."""

    run: Run = lambda key, search: search()
    # A host's own. Either may be empty, for the shipped list.
    dictionary: frozenset[str] = frozenset()
    answers: frozenset[str] = frozenset()
    book_folders: tuple[Path, ...] = (shipped.SHIPPED_BOOKS,)

    def lexicon(
        self, length: int, pool: str = "everyday", solver: str = "wordle", language: str = "en"
    ) -> Lexicon:
        if pool in ("game", "daily") or language != "en":
            return shipped.review_lexicon(length, pool, language)
        everyday = shipped.lexicon_with(length, self.dictionary, self.answers)
        is_weighted = pool == "common" and not self.answers
        return shipped.with_common_pool(everyday, solver) if is_weighted else everyday

    def survival(self, lexicon: Lexicon, rules: Rules) -> SurvivalStrategy:
        strategy: SurvivalStrategy = _with_book(SurvivalStrategy, lexicon, rules, self.book_folders)
        return strategy

    def wordle(self, lexicon: Lexicon, hard: bool) -> WordleStrategy:
        strategy: WordleStrategy = _with_book(WordleStrategy, lexicon, hard, self.book_folders)
        return strategy

    def picks(
        self,
        strategy: Strategy,
        rows: Rows,
        effort: float = 1,
        rejected: Sequence[str] = (),
        everyday: bool = False,
    ) -> list[Pick]:
        key = " ".join([strategy.key, position_key(rows), str((effort, everyday)), *rejected])
        booked = strategy.booked(rows, rejected, everyday)
        return booked or list(
            self.run(key, partial(strategy.search, rows, effort, rejected, everyday))
        )


@cache
def _with_book(kind: Any, lexicon: Lexicon, mode: Rules | bool, folders: tuple[Path, ...]) -> Any:
    strategy = kind(lexicon, mode)
    strategy.book = load_book(strategy, folders)
    return strategy
