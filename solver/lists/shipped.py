"""The solvers' lexicons, made from the shipped lists."""

from collections.abc import Collection
from functools import cache

from game.errors import NoSuchWordError
from game.words.assets import FIXTURES_DIR
from game.words.lists import dictionary, offensive, read_list
from game.words.series import series_of
from solver.engine.lexicon import Lexicon
from solver.lists import commonness

SHIPPED_BOOKS = FIXTURES_DIR / "books"


@cache
def lexicon_with(length: int, guesses: Collection[str], answers: Collection[str]) -> Lexicon:
    """Either list may be empty, for the shipped one."""
    if guesses and not any(len(word) == length for word in guesses):
        raise NoSuchWordError(f"This site’s solver has no {length}-letter words.")
    # A host's own lists are taken to be the ones that their game has.
    own_answers = answers or read_list(f"answers-{length}")
    accepted = None if guesses else [*read_list("word-games"), *own_answers]
    guesses, answers = guesses or dictionary(), answers or read_list("everyday")
    return Lexicon(length, guesses, answers, offensive(), accepted)


def everyday_lexicon(length: int) -> Lexicon:
    return lexicon_with(length, frozenset(), frozenset())


@cache
def game_lexicon(length: int) -> Lexicon:
    """The games' own words, whatever lists the solver pages are given."""
    return lexicon_with(length, (), read_list(f"answers-{length}"))


@cache
def with_common_pool(everyday: Lexicon, game: str) -> Lexicon:
    return everyday.weighted(commonness.weights(game))


@cache
def review_lexicon(length: int, pool: str) -> Lexicon:
    """The pool may also be `daily`: what this site's dailies can be."""
    if pool == "common":
        return with_common_pool(everyday_lexicon(length), "wordle")
    if pool == "everyday":
        return everyday_lexicon(length)
    if pool == "daily":
        series = series_of(length)
        dailies = map(series.answer, series.daily_numbers)
        return game_lexicon(length).weighted(dict.fromkeys(dailies, 1))
    return game_lexicon(length)
