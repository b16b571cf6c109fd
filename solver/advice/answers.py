"""What a solver answers. These are the library's types, and the JSON's fields."""

from dataclasses import asdict, dataclass
from typing import Any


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

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "score" or value}


@dataclass(frozen=True, kw_only=True)
class AntiwordleAdvice(Advice):
    locked: list[str | None]
    required: dict[str, int]
    banned: list[str]
    suggestions: list[AntiwordleSuggestion]


@dataclass(frozen=True, kw_only=True)
class WordleAdvice(Advice):
    suggestions: list[WordleSuggestion]
