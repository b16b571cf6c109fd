"""What is asked of a solver, by a page, the JSON, the terminal or the library."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.pasted.rows import Entry
from game.rules.narration import MarkNames
from game.rules.scoring import Mark
from game.sentences import Sentence, not_a_choice
from game.words.alphabets import Alphabet
from game.words.languages import LANGUAGES
from solver.antiwordle.rules import COLOURS, LENGTH, Rules

POOLS = {
    "common": Sentence("common", "Common"),
    "everyday": Sentence("everyday", "Everyday"),
    "game": Sentence("game", "This site’s"),
}
MARK_NAMES = {"antiwordle": COLOURS, "wordle": COLOURS | {Mark.SEATED: Sentence("green", "green")}}
# Each solver's options, in the order that an address has them.
OPTIONS = {
    "antiwordle": ("limit", "pool", "rules", "rank", "everyday"),
    "wordle": ("limit", "pool", "language", "length", "hard", "everyday", "spoilers"),
}
_SWITCH = {"on": True, "off": False}
_CHOICES: dict[str, Mapping[str, object]] = {
    "pool": {pool: pool for pool in POOLS},
    "rules": {rules.value: rules for rules in Rules},
    "rank": {"classic": "classic", "survival": "survival"},
    "length": {str(length): length for length in LENGTHS},
    "language": {code: code for code in LANGUAGES},
    "everyday": _SWITCH,
    "hard": _SWITCH,
    "spoilers": _SWITCH,
}


@dataclass(frozen=True)
class Question:
    solver: str
    entries: tuple[Entry, ...] = ()
    # Words that the player's game refused.
    rejected: tuple[str, ...] = ()
    limit: int = 20
    pool: str = "common"
    rules: Rules = Rules.STANDARD
    rank: str = "classic"
    everyday: bool = False
    language: str = "en"
    length: int = DEFAULT_LENGTH
    hard: bool = False
    spoilers: bool = True
    # What is wrong with an option. That one stands at its default, so a page can still be drawn.
    fault: Sentence | None = None

    @property
    def mark_names(self) -> MarkNames:
        return MARK_NAMES[self.solver]

    @property
    def lengths(self) -> tuple[int, ...]:
        return LANGUAGES[self.language].lengths if self.solver == "wordle" else (LENGTH,)

    @property
    def alphabet(self) -> Alphabet:
        return LANGUAGES[self.language].guessed_in


def seated_letter(solver: str) -> str:
    """What may be typed for the colour of a letter in its place."""
    return MARK_NAMES[solver][Mark.SEATED].code[0]


def read_question(
    solver: str, options: Mapping[str, object], rows: Iterable[str], rejected: Iterable[str]
) -> Question:
    """Options are taken in any case, and a blank one is left out."""
    chosen: dict[str, Any] = {}
    for name in OPTIONS[solver]:
        if not (text := str(options.get(name, "")).strip().lower()):
            continue
        if name == "limit" and (number := re.fullmatch(r"\+?(\d{1,10})(\.0*)?", text)):
            chosen[name] = int(number[1])
        elif name == "limit":
            chosen.setdefault(
                "fault",
                Sentence("bad_limit", "“limit” must be a whole number, from 0 to ten digits."),
            )
        elif text in _CHOICES[name]:
            chosen[name] = _CHOICES[name][text]
        else:
            chosen.setdefault("fault", not_a_choice(name, _CHOICES[name]))
    fold = Question(solver, **chosen).alphabet.fold
    entries = tuple(Entry.typed(fold(row), seated_letter(solver)) for row in rows if row.strip())
    words = tuple(sorted({fold(word.strip()) for word in rejected} - {""}))
    return Question(solver, entries, words, **chosen)
