"""The solvers' lexicons, made from the shipped lists."""

from collections.abc import Collection
from functools import cache

from game.errors import NoSuchWordError
from game.sentences import Sentence
from game.words.assets import FIXTURES_DIR
from game.words.languages import LANGUAGES
from game.words.lists import dictionary, offensive, read_list
from game.words.series import series_of
from solver.engine.lexicon import Lexicon
from solver.lists import commonness

SHIPPED_BOOKS = FIXTURES_DIR / "books"


@cache
def lexicon_with(length: int, guesses: Collection[str], answers: Collection[str]) -> Lexicon:
    """Either list may be empty, for the shipped one."""
    if guesses and not any(len(word) == length for word in guesses):
        raise NoSuchWordError(
            Sentence(
                "no_such_length", "This site’s solver has no {length}-letter words.", length=length
            )
        )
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
def lexicon_in(language: str, length: int) -> Lexicon:
    """For a language whose only everyday words are its answers. Others are a last resort."""
    answers, lists = series_of(length, language).answers, LANGUAGES[language]
    return Lexicon(length, lists.dictionary, answers, lists.offensive, answers, lists.alphabet)


@cache
def review_lexicon(length: int, pool: str, language: str) -> Lexicon:
    """The pool may also be `daily`: what this site's dailies can be."""
    if pool == "daily":
        series = series_of(length, language)
        dailies = map(series.answer, series.daily_numbers)
        return review_lexicon(length, "game", language).weighted(dict.fromkeys(dailies, 1))
    if language != "en":
        return lexicon_in(language, length)
    if pool == "common":
        return with_common_pool(everyday_lexicon(length), "wordle")
    return everyday_lexicon(length) if pool == "everyday" else game_lexicon(length)
