"""The site's solvers, each on the word lists that its settings name."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from game import words
from game.assets import FIXTURES_DIR
from solver import commonness
from solver.antiwordle.rules import LENGTH, Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.books import load_book
from solver.lexicon import Lexicon
from solver.strategy import Strategy
from solver.wordle.search import WordleStrategy

SHIPPED_BOOKS = FIXTURES_DIR / "books"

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
def _lexicon(length: int, pool: str, dictionary_file: str, answers_file: str) -> Lexicon:
    dictionary = read_word_file(dictionary_file) if dictionary_file else words.dictionary()
    game_answers = words.read_list(f"answers-{length}")
    shipped = words.read_list("everyday") if pool == "everyday" else game_answers
    answers = read_word_file(answers_file) if answers_file else shipped
    if not any(len(word) == length for word in dictionary):
        raise words.NoSuchWordError(f"This site’s solver has no {length}-letter words.")
    # A host's own lists are taken to be the ones that their game has.
    own_answers = answers if answers_file else game_answers
    accepted = None if dictionary_file else [*words.read_list("word-games"), *own_answers]
    return Lexicon(length, dictionary, answers, words.read_list("offensive"), accepted)


@cache
def _common(everyday: Lexicon, game: str) -> Lexicon:
    return everyday.weighted(commonness.weights(game))


def game_lexicon(length: int) -> Lexicon:
    """The games' own words, whatever lists the solver pages are given."""
    return _lexicon(length, "game", "", "")


@cache
def review_lexicon(length: int, pool: str) -> Lexicon:
    """On the shipped lists. The pool may also be `daily`: what this site's dailies can be."""
    if pool == "common":
        return _common(_lexicon(length, "everyday", "", ""), "wordle")
    if pool == "daily":
        series = words.series(length)
        return game_lexicon(length).weighted(
            dict.fromkeys(map(series.answer, series.daily_numbers), 1)
        )
    return game_lexicon(length)


def solver_lexicon(
    length: int,
    pool: str = "everyday",
    *,
    game: str = "wordle",
    dictionary_file: str = "",
    answers_file: str = "",
) -> Lexicon:
    """On these word files, else those of the settings, else the shipped lists."""
    if pool == "game":
        return game_lexicon(length)
    dictionary_file = dictionary_file or settings.SOLVER_DICTIONARY
    answers_file = answers_file or settings.SOLVER_ANSWERS
    everyday = _lexicon(length, "everyday", dictionary_file, answers_file)
    return _common(everyday, game) if pool == "common" and not answers_file else everyday


def shipped_lexicon() -> Lexicon:
    """What the Antiwordle solver knows unless it is given other lists."""
    return _lexicon(LENGTH, "everyday", "", "")


def _with_book(strategy: S) -> S:
    strategy.book = load_book(strategy, [settings.DATA_DIR / "books", SHIPPED_BOOKS])
    return strategy


@cache
def survival(lexicon: Lexicon, rules: Rules) -> SurvivalStrategy:
    return _with_book(SurvivalStrategy(lexicon, rules))


@cache
def wordle(lexicon: Lexicon, hard: bool) -> WordleStrategy:
    return _with_book(WordleStrategy(lexicon, hard))
