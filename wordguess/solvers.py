"""The solvers and the review, for Python programs. It needs no Django settings.

Its options are the JSON's, on a new visitor's defaults. docs/library.md has examples.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.pasted.rows import BadRowsError, Entry
from game.rules import RefusedError
from game.rules.scoring import Mark
from game.stats.choices import DEFAULT_LENGTH, LENGTHS, RULE_SETS
from solver.advice import reviews
from solver.advice.analysis import POOLS, Analysis
from solver.advice.antiwordle import AntiwordleAnalysis
from solver.advice.games import read_game
from solver.advice.source import Source
from solver.advice.wordle import WordleAnalysis

# Each is `crane:00100`, `crane bbybb` or a pair of the two. One text may hold a row to a line.
Rows = str | Iterable[str | tuple[str, str]]

_CHOICES = {
    "pool": POOLS,
    "rules": RULE_SETS,
    "rank": ("classic", "survival"),
    "length": LENGTHS,
}


class BadInputError(ValueError):
    """Its message is the page's own sentence. `rows` are the ones at fault, counted from 1."""

    def __init__(self, message: str, rows: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.rows = list(rows)


@dataclass(frozen=True)
class Suggestion:
    word: str
    everyday: bool
    accepted: bool
    expected_score: float | None


@dataclass(frozen=True)
class AntiwordleSuggestion(Suggestion):
    chance: float
    reveals: float
    safe: bool


@dataclass(frozen=True)
class WordleSuggestion(Suggestion):
    expected_left: float
    worst_left: int
    possible: bool
    fits: bool


@dataclass(frozen=True, kw_only=True)
class Advice:
    pick: str | None
    legal: int
    possible: int
    answers: list[str]
    notes: list[str]
    # Only once the last row is the word.
    score: int | None = None


@dataclass(frozen=True, kw_only=True)
class AntiwordleAdvice(Advice):
    locked: list[str | None]
    required: dict[str, int]
    banned: list[str]
    suggestions: list[AntiwordleSuggestion]


@dataclass(frozen=True, kw_only=True)
class WordleAdvice(Advice):
    suggestions: list[WordleSuggestion]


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
    options = {"rules": rules, "pool": pool, "rank": rank, "everyday": everyday, "limit": limit}
    answer = _answer(AntiwordleAnalysis, rows, rejected, options)
    answer["suggestions"] = [AntiwordleSuggestion(**entry) for entry in answer["suggestions"]]
    return AntiwordleAdvice(**answer)


def wordle(
    rows: Rows = (),
    *,
    length: int = DEFAULT_LENGTH,
    hard: bool = False,
    pool: str = "common",
    rejected: Iterable[str] = (),
    limit: int = 20,
) -> WordleAdvice:
    """The word that finds Wordle's answer soonest, and what the rows say."""
    options = {"length": length, "hard": hard, "pool": pool, "limit": limit}
    answer = _answer(WordleAnalysis, rows, rejected, options)
    answer["suggestions"] = [WordleSuggestion(**entry) for entry in answer["suggestions"]]
    return WordleAdvice(**answer)


def review(guesses: str | Iterable[str], answer: str | None = None, hard: bool = False) -> Review:
    """Each guess's skill and luck. `answer` is needed only if the last guess isn't it."""
    try:
        game = read_game(
            guesses if isinstance(guesses, str) else "\n".join(guesses), answer or "", hard=hard
        )
    except RefusedError as refusal:
        raise BadInputError(str(refusal)) from None
    summary = reviews.summary_of(game, reviews.work_out(game, Source()))
    return Review(**summary | {"rows": [ReviewedGuess(**row) for row in summary["rows"]]})


@dataclass(frozen=True)
class _Question:
    options: dict[str, Any]
    entries: list[Entry]
    rejected: list[str]

    @property
    def length(self) -> int:
        return int(self.options.get("length", DEFAULT_LENGTH))

    @property
    def fault(self) -> str:
        for name, choices in _CHOICES.items():
            if self.options.get(name, choices[0]) not in choices:
                return f"“{name}” must be one of: {', '.join(map(str, choices))}."
        return "“limit” can’t be negative." if self.options["limit"] < 0 else ""


def _answer(
    kind: type[Analysis], rows: Rows, rejected: Iterable[str], options: dict[str, Any]
) -> dict[str, Any]:
    lines = rows.splitlines() if isinstance(rows, str) else rows
    texts = [row if isinstance(row, str) else ":".join(row) for row in lines]
    refused = rejected.split() if isinstance(rejected, str) else rejected
    question = _Question(
        {
            name: value.strip().lower() if isinstance(value, str) else value
            for name, value in options.items()
        },
        [Entry.typed(text, kind.mark_names[Mark.SEATED][0]) for text in texts if text.strip()],
        sorted({word.strip().lower() for word in refused} - {""}),
    )
    try:
        return kind(Source(), question).answer()
    except BadRowsError as error:
        raise BadInputError(str(error), error.rows) from None
