"""The line that heads a shared result, such as `Wordle 1,234 4/6*`."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.rules.board import TRIES

WORDLE, WORD_GUESS, ANTIWORDLE = "Wordle", "Word Guess", "Antiwordle"
FIRST_PUZZLE, LENGTH = date(2021, 6, 19), 5

_NUMBER = r"\d{1,2}[,.'’٬\s]\d{3}|\d{1,5}"
# A milestone has a party popper before the score, and a chat may set any part in bold.
_WORDLE = re.compile(
    rf"(?<![^\W_])wordle[\s*_:#]{{0,4}}(?:no\.\s?)?({_NUMBER})(?!\d)"
    r"(?:[^\w]|:tada:){1,8}([1-6x])\s?/\s?6(?!\d)(\\?\*)?",
    re.IGNORECASE,
)
_OTHER = re.compile(
    r"(?<![^\W_])(?:"
    r"(?P<numbered>word guess|anti-?wordle|\w{2,12}ordle|nerdle|worldle|heardle|connections|strands"
    r"|framed|waffle|globle|tradle)(?:game)?[^\w]{0,4}(?:(?:no|puzzle|daily)[^\w]{1,3})?\d"
    r"|(?P<alone>connections)\s*$"
    r"|(?P<scored>(?:[^\W\d]\w{1,15}[ (@]{0,3}){1,2})\)?\s?#?\d[\d,.]{0,6}\s[1-9x]/[5-9](?!\d)"
    r")",
    re.IGNORECASE,
)
# One of these is in every heading, and in few other lines.
_HINT = re.compile(r"/\s?[5-9]|dle|word guess|connections|strands|framed|waffle|globle", re.I)


def day_of(number: int) -> date:
    return FIRST_PUZZLE + timedelta(days=number)


def number_on(day: date) -> int:
    return (day - FIRST_PUZZLE).days


class Heading(NamedTuple):
    game: str
    # The rest is Wordle's alone.
    number: int | None = None
    tries: int = 0
    won: bool = False
    hard: bool = False

    def __str__(self) -> str:
        if self.number is None:
            return self.game
        return f"Wordle {self.number:,} {self.tries if self.won else 'X'}/6{'*' * self.hard}"

    def disagreement(self, colours: Sequence[str]) -> str:
        """With a whole grid, if it has one."""
        if not colours or self.number is None:
            return ""
        if any(len(row) != LENGTH for row in colours):
            return f"The heading is {self}, but its rows don’t have {LENGTH} squares."
        if len(colours) != self.tries:
            return f"The heading is {self}, but the number of rows is {len(colours)}."
        solved = [number for number, row in enumerate(colours, 1) if set(row) == {"2"}]
        if solved != [self.tries] * self.won:
            if solved:
                return f"The heading is {self}, but row {solved[0]} is all green."
            return f"The heading is {self}, but its last row isn’t all green."
        return ""


class Found(NamedTuple):
    heading: Heading
    before: str
    after: str


def find_heading(line: str) -> Found | None:
    if not _HINT.search(line):
        return None
    if found := _WORDLE.search(line):
        before, score = line[: found.start()], found[2].lower()
        if not re.search(r"anti-?$", before, re.IGNORECASE):
            number, won = int(re.sub(r"\D", "", found[1])), score != "x"
            # In `*Wordle 12 4/6*`, the star only ends the bold type.
            hard = bool(found[3]) and (not before.endswith("*") or line[found.end() :][:1] == "*")
            heading = Heading(WORDLE, number, int(score) if won else TRIES, won, hard)
            return Found(heading, before, line[found.end() :])
    if not (found := _OTHER.search(line)):
        return None
    name = (found["numbered"] or found["alone"] or found["scored"]).strip(" (@")
    name += ")" * ("(" in name)
    name = {"word guess": WORD_GUESS, "anti-wordle": ANTIWORDLE}.get(name.lower(), name)
    if name.lower() == "wordle":  # With a score that Wordle never gives.
        return None
    return Found(Heading(name.title() if name.islower() else name), line[: found.start()], "")
