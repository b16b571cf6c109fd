"""The solvers and the review, for Python programs. It needs no Django settings.

Its options and their defaults are the JSON's. docs/library.md has examples.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from game.choices import DEFAULT_LENGTH
from game.errors import RefusedError
from game.pasted.rows import BadRowsError
from game.rules.scoring import score
from game.words.languages import read_language
from solver.advice import asking, reviews
from solver.advice.answers import Advice as Advice
from solver.advice.answers import AntiwordleAdvice as AntiwordleAdvice
from solver.advice.answers import AntiwordleSuggestion as AntiwordleSuggestion
from solver.advice.answers import Suggestion as Suggestion
from solver.advice.answers import WordleAdvice as WordleAdvice
from solver.advice.answers import WordleSuggestion as WordleSuggestion
from solver.advice.clues import check
from solver.advice.games import read_game
from solver.advice.question import read_question
from solver.advice.source import Source

# Each is `crane:00100`, `crane bbybb` or a pair of the two. One text may hold a row to a line.
Rows = str | Iterable[str | tuple[str, str]]


class BadInputError(ValueError):
    """Its message is the page's own sentence. `rows` are the ones at fault, counted from 1."""

    def __init__(self, message: str, rows: Sequence[int] = (), code: str = "refused") -> None:
        super().__init__(message)
        self.rows, self.code = list(rows), code


@dataclass(frozen=True)
class ReviewedGuess:
    word: str
    colours: str
    before: int
    after: int
    skill: int
    luck: int | None
    solver_word: str


@dataclass(frozen=True)
class Review:
    answer: str
    won: bool
    finished: bool
    hard: bool
    pool: str
    skill: int
    luck: int | None
    rows: list[ReviewedGuess]
    solver_line: list[str]


def antiwordle(
    rows: Rows = (),
    *,
    rules: str = "standard",
    pool: str = "common",
    rank: str = "classic",
    everyday: bool = False,
    rejected: Iterable[str] = (),
    limit: int = 20,
) -> AntiwordleAdvice:
    """The word that keeps a game of Antiwordle going longest, and what the rows say."""
    options = {"rules": rules, "pool": pool, "rank": rank, "limit": limit}
    options["everyday"] = "on" if everyday else "off"
    return cast(AntiwordleAdvice, _ask("antiwordle", options, rows, rejected))


def wordle(
    rows: Rows = (),
    *,
    language: str = "en",
    length: int = DEFAULT_LENGTH,
    hard: bool = False,
    pool: str = "common",
    everyday: bool = False,
    rejected: Iterable[str] = (),
    limit: int = 20,
) -> WordleAdvice:
    """The word that finds Wordle's answer soonest, and what the rows say."""
    options = {"length": length, "hard": "on" if hard else "off", "pool": pool, "limit": limit}
    options |= {"everyday": "on" if everyday else "off", "language": language}
    return cast(WordleAdvice, _ask("wordle", options, rows, rejected))


def review(
    guesses: str | Iterable[str],
    answer: str | None = None,
    hard: bool = False,
    language: str = "en",
) -> Review:
    """Each guess's skill and luck. `answer` is needed only if the last guess isn't it."""
    try:
        game = read_game(
            guesses if isinstance(guesses, str) else "\n".join(guesses),
            answer or "",
            hard=hard,
            language=language,
        )
    except RefusedError as refusal:
        raise BadInputError(refusal.english, code=refusal.code) from None
    summary = reviews.summary_of(game, reviews.work_out(game, Source()))
    return Review(**summary | {"rows": [ReviewedGuess(**row) for row in summary["rows"]]})


def colours(guess: str, answer: str, language: str = "en") -> str:
    """What a game shows for this guess, such as `01001`: 0 is grey, 1 yellow and 2 in its place."""
    try:
        chosen = read_language(language)
    except RefusedError as refusal:
        raise BadInputError(refusal.english, code=refusal.code) from None
    guess, answer = (chosen.guessed_in.fold(word.strip()) for word in (guess, answer))
    if len(guess) != len(answer) or not (guess + answer).isalpha():
        raise BadInputError(
            "The guess and the answer must be words of the same length.", code="wrong_length"
        )
    return "".join(str(mark.value) for mark in score(guess, answer))


def _ask(solver: str, options: Mapping[str, object], rows: Rows, rejected: Iterable[str]) -> Advice:
    lines = rows.splitlines() if isinstance(rows, str) else rows
    texts = [row if isinstance(row, str) else ":".join(row) for row in lines]
    words = rejected.split() if isinstance(rejected, str) else rejected
    try:
        clues = check(read_question(solver, options, texts, words), Source())
    except BadRowsError as error:
        raise BadInputError(error.english, error.rows, error.code) from None
    return asking.answer(clues, asking.search(clues, Source()))
