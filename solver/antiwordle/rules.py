"""Antiwordle's rules, for the solver and the game alike.

Its red, yellow and grey are the same marks as seated, loose and sunk.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from game.choices import RULE_SETS
from game.rules.scoring import Guess, Knowledge, Mark, score

LENGTH = 5
COLOURS = {Mark.SUNK: "grey", Mark.LOOSE: "yellow", Mark.SEATED: "red"}


class Rules(StrEnum):
    STANDARD, LENIENT, HARD = RULE_SETS

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def place(self) -> str:
        """Where these rules are played."""
        return {
            Rules.STANDARD: "This site",
            Rules.LENIENT: "antiwordle.com",
            Rules.HARD: "Both sites",
        }[self]

    @property
    def summary(self) -> str:
        return {
            Rules.STANDARD: (
                "Reds stay, greys are banned, and every proved copy of a letter is used."
            ),
            Rules.LENIENT: "antiwordle.com’s normal mode: one copy of a yellow letter is enough.",
            Rules.HARD: "Hard mode, here or on antiwordle.com: a guess must fit every colour.",
        }[self]

    def demands(self, rows: Sequence[Guess]) -> Knowledge:
        return _demands(tuple(rows), one_copy=self is Rules.LENIENT)

    def objection(self, rows: Sequence[Guess], word: str) -> str | None:
        """Why `word` may not follow these rows, or None if it may."""
        if any(row.word == word for row in rows):
            return f"{word.upper()} has been played already"
        known = self.demands(rows)
        if banned := [letter for letter in word if known.best_marks.get(letter) is Mark.SUNK]:
            return f"{banned[0].upper()} is banned"
        if demand := known.unmet_demand(word):
            return demand
        misfits = (row for row in rows if self is Rules.HARD and not row.fits(word))
        return next((_why_not(row, word) for row in misfits), None)


@lru_cache(maxsize=64)  # Many words are checked against the same rows.
def _demands(rows: tuple[Guess, ...], one_copy: bool) -> Knowledge:
    known = Knowledge.of(rows)
    return replace(known, copies=Counter(list(known.copies))) if one_copy else known


def _why_not(row: Guess, word: str) -> str:
    """For a word that has all that the row demands, and still doesn't fit its colours."""
    for place, (letter, mark) in enumerate(row.tiles):
        if word[place] == letter and mark is not Mark.SEATED:
            return f"{letter.upper()} can’t be in place {place + 1}"
    tiles = zip(row.tiles, score(row.word, word), strict=True)
    letter = next(tile.letter for tile, mark in tiles if tile.mark is not mark)
    return f"the word has only {Knowledge.of([row]).copies[letter]} {letter.upper()}"
