"""The line that heads a shared result, such as `Wordle 1,234 4/6*`."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.rules.board import TRIES
from game.sentences import Sentence

OURS = WORDLE, WORD_GUESS, ANTIWORDLE = "Wordle", "Word Guess", "Antiwordle"
FIRST_PUZZLE, LENGTH = date(2021, 6, 19), 5

_NAMED = r"(?<![^\W_])(?<!anti-)wordle[\s*_:#]{0,4}(?:no\.\s?)?"
_NAMED += r"(?P<number>\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})(?!\d)"
_SCORE = r"(?P<tries>[\dx])\s?/\s?6(?!/?\d)(?P<star>\\?\*)?"
# A milestone has a party popper before the score, and a chat may set any part in bold.
_WORDLE = re.compile(rf"{_NAMED}(?:[^\w]|:tada:){{1,8}}(?=[1-6x]){_SCORE}", re.IGNORECASE)
_OTHER = re.compile(
    r"(?<![^\W_])(?:"
    r"(?P<numbered>word guess|anti-?wordle|\w{2,12}ordle|nerdle|worldle|heardle|connections|strands"
    r"|framed|waffle|globle|tradle)(?:game)?[^\w]{0,4}(?:(?:n\.?[or]|puzzle|daily|day|dia|jour|tag)[^\w]{1,3})?\d"
    r"|(?P<alone>connections)\s*$"
    r"|(?P<scored>(?:[^\W\d]\w{1,15}[ (@]{0,3}){1,2})\)?\s?#?\d[\d,.]{0,6}\s[1-9x]/[5-9](?!\d)"
    r")",
    re.IGNORECASE,
)
BARE_SCORE = re.compile(rf"(?<![\d/]){_SCORE}", re.IGNORECASE)
# A heading may be broken over two lines.
AWAITING_ITS_SCORE = re.compile(rf"{_NAMED}\W{{0,8}}$", re.IGNORECASE)
# One of these is in every heading, and in few other lines.
_HINT = re.compile(r"/\s?[5-9]|dle|word guess|connections|strands|framed|waffle|globle", re.I)


def day_of(number: int) -> date:
    return FIRST_PUZZLE + timedelta(days=number)


def number_on(day: date) -> int:
    return (day - FIRST_PUZZLE).days


class Heading(NamedTuple):
    game: str
    # The rest is Wordle's alone. A bare score has no number.
    number: int | None = None
    tries: int = 0
    won: bool = False
    hard: bool = False

    def __str__(self) -> str:
        name = self.game if self.number is None else f"{self.game} {self.number:,}"
        score = f" {self.tries if self.won else 'X'}/6{'*' * self.hard}"
        return name + score * bool(self.tries)

    def disagreement(self, colours: Sequence[str]) -> Sentence | None:
        """With a whole grid, if it has one."""
        if not colours or not self.tries:
            return None
        if any(len(row) != LENGTH for row in colours):
            return Sentence(
                "wrong_width",
                "The heading is {heading}, but its rows don’t have {length} squares.",
                heading=self,
                length=LENGTH,
            )
        if len(colours) != self.tries:
            return Sentence(
                "wrong_height",
                "The heading is {heading}, but the number of rows is {count}.",
                heading=self,
                count=len(colours),
            )
        solved = [number for number, row in enumerate(colours, 1) if set(row) == {"2"}]
        if solved != [self.tries] * self.won:
            if solved:
                return Sentence(
                    "solved_early",
                    "The heading is {heading}, but row {row} is all green.",
                    heading=self,
                    row=solved[0],
                )
            return Sentence(
                "not_solved",
                "The heading is {heading}, but its last row isn’t all green.",
                heading=self,
            )
        return None


class Found(NamedTuple):
    heading: Heading
    before: str
    after: str


def find_heading(line: str, *, or_score: bool = False) -> Found | None:
    if not _HINT.search(line):
        return None
    if found := _WORDLE.search(line):
        return _with_a_score(found, int(re.sub(r"\D", "", found["number"])))
    if found := _OTHER.search(line):
        name = (found["numbered"] or found["alone"] or found["scored"]).strip(" (@")
        name += ")" * ("(" in name)
        name = {"word guess": WORD_GUESS, "anti-wordle": ANTIWORDLE}.get(name.lower(), name)
        name = name.title() if name.islower() else name
        if name.lower() != "wordle":  # That one has a score that Wordle never gives.
            after = line[found.end() :].partition(", ")[2]
            return Found(Heading(name), line[: found.start()], after)
    return _with_a_score(found, None) if or_score and (found := BARE_SCORE.search(line)) else None


def _with_a_score(found: re.Match[str], number: int | None) -> Found:
    before, after = found.string[: found.start()], found.string[found.end() :]
    won = found["tries"].isdecimal()
    # In `*Wordle 12 4/6*`, the star only ends the bold type.
    hard = bool(found["star"]) and (not before.endswith("*") or after[:1] == "*")
    tries = int(found["tries"]) if won else TRIES
    return Found(Heading(WORDLE, number, tries, won, hard), before, after)
