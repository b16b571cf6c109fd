"""The site's solvers, each on the word lists that its settings name."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from solver.antiwordle.rules import Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.books import load_book
from solver.engine.lexicon import Lexicon
from solver.engine.strategy import Strategy
from solver.lists import shipped
from solver.wordle.search import WordleStrategy

S = TypeVar("S", bound=Strategy)


def read_word_file(path: str) -> list[str]:
    """Words in any case, separated by white space. A line from `#` onwards is a comment."""
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").lower().splitlines()
    except OSError as error:
        raise ImproperlyConfigured(f"Can't read the word list {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise ImproperlyConfigured(f"Save the word list {path} as UTF-8.") from error
    found = []
    for number, line in enumerate(lines, 1):
        for word in line.partition("#")[0].split():
            if not (word.isascii() and word.isalpha()):
                raise ImproperlyConfigured(f"{path}, line {number}: {word!r} isn't all A to Z.")
            found.append(word)
    if not found:
        raise ImproperlyConfigured(f"The word list {path} is empty.")
    return found


@cache
def _lexicon(length: int, *files: str) -> Lexicon:
    if not any(files):
        return shipped.everyday_lexicon(length)
    return shipped.lexicon_with(length, *(read_word_file(path) if path else () for path in files))


def solver_lexicon(
    length: int,
    pool: str = "everyday",
    *,
    game: str = "wordle",
    dictionary_file: str = "",
    answers_file: str = "",
) -> Lexicon:
    """On these word files, else those of the settings, else the shipped lists."""
    if pool in ("game", "daily"):
        return shipped.review_lexicon(length, pool)
    dictionary_file = dictionary_file or settings.SOLVER_DICTIONARY
    answers_file = answers_file or settings.SOLVER_ANSWERS
    everyday = _lexicon(length, dictionary_file, answers_file)
    is_weighted = pool == "common" and not answers_file
    return shipped.with_common_pool(everyday, game) if is_weighted else everyday


def _with_book(strategy: S) -> S:
    strategy.book = load_book(strategy, [settings.DATA_DIR / "books", shipped.SHIPPED_BOOKS])
    return strategy


@cache
def survival(lexicon: Lexicon, rules: Rules) -> SurvivalStrategy:
    return _with_book(SurvivalStrategy(lexicon, rules))


@cache
def wordle(lexicon: Lexicon, hard: bool) -> WordleStrategy:
    return _with_book(WordleStrategy(lexicon, hard))
