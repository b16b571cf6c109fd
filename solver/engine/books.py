"""Opening books: the first moves, worked out with far more effort than a page can spend."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np
from pydantic import TypeAdapter, ValidationError

from solver.engine.lexicon import Flags
from solver.engine.strategy import Book, Pick, Rows, Strategy, position_key

logger = logging.getLogger(__name__)
PICKS_KEPT = 10
STORED_BOOK = TypeAdapter(dict[str, list[tuple[str, float | None]]])
# By score, the weight of the answers whose games end with it.
Scores = Counter[int]


def load_book(strategy: Strategy, folders: Iterable[Path]) -> Book:
    """A book is named by its strategy's key, so one for other lists or engines is never found."""
    for folder in folders:
        if (path := folder / f"{strategy.key}.json").exists():
            try:
                stored = STORED_BOOK.validate_json(path.read_bytes())
            except (OSError, ValidationError):
                logger.warning(
                    "The book %s is damaged, and is left out. Run build_book again.", path
                )
                continue
            return {key: [Pick(*pick) for pick in picks] for key, picks in stored.items()}
    return {}


def save_book(strategy: Strategy, book: Book, folder: Path) -> Path:
    lines = [
        f"{json.dumps(key)}:{json.dumps(book[key], separators=(',', ':'))}" for key in sorted(book)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{strategy.key}.draft"
    draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")
    return draft.replace(draft.with_suffix(".json"))


def build_book(strategy: Strategy, on_search: Callable[[], object] = lambda: None) -> Book:
    """Improve on the page's play from the first move down, judging words by whole games."""
    plan, lexicon, book = strategy.plan, strategy.lexicon, {}
    planned_for = strategy.likely(strategy.possible(()))
    # A plan that compares no words plays no whole games, and keeps the search's own figures.
    plays_games = max(plan.widths) > 1 or plan.openers

    def hidden(rows: Rows) -> Flags:
        return planned_for & lexicon.fitting(rows)

    def scores_with(word: str, rows: Rows, go_on: Callable[[Rows], Scores]) -> Scores:
        scores, answers, guess = Scores(), hidden(rows), lexicon.index[word]
        if answers[guess]:
            scores[len(rows) + 1] = int(lexicon.weights_of(np.array(guess)))
        for after in strategy.outcomes(rows, word, answers):
            scores += go_on(after)
        return scores

    @cache
    def page_scores(rows: Rows) -> Scores:
        on_search()
        return scores_with(strategy.search(rows)[0].word, rows, page_scores)

    def measured(word: str, rows: Rows, scores: Scores) -> Pick:
        return Pick(word, round(fmean(scores.elements()) - len(rows), 3))

    def merit(word: str, scores: Scores) -> float:
        handicap = strategy.rarity * (not lexicon.everyday[lexicon.index[word]])
        return strategy.merit([*scores.elements()]) - handicap * scores.total()

    def book_scores(rows: Rows) -> Scores:
        if len(rows) == len(plan.widths) or hidden(rows).sum() < plan.fewest_answers:
            return page_scores(rows) if plays_games else Scores()
        on_search()
        picks, width = strategy.search(rows, plan.effort), plan.widths[len(rows)]
        if plan.openers and not rows:
            rest = [pick for pick in picks if pick.word not in plan.openers]
            picks, width = [*map(Pick, plan.openers), *rest], len(plan.openers)
        if width > 1:
            games = {word: scores_with(word, rows, page_scores) for word, _ in picks[:width]}
            ranked = sorted(games, key=lambda word: -merit(word, games[word]))
            picks[:width] = [measured(word, rows, games[word]) for word in ranked]
        word, guesses = picks[0]
        scores = scores_with(word, rows, book_scores)
        first = (
            measured(word, rows, scores)
            if plays_games
            else Pick(word, guesses and round(guesses, 3))
        )
        # Only the words that were played to the end have a figure that compares with the first's.
        others = [*picks[1:width], *(Pick(word) for word, _ in picks[width:PICKS_KEPT])]
        book[position_key(rows)] = [first, *others][:PICKS_KEPT]
        return scores

    book_scores(())
    return book
