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
from game.sentences import Counted, Sentence

LENGTH = 5
COLOURS = {
    Mark.SUNK: Sentence("grey", "grey"),
    Mark.LOOSE: Sentence("yellow", "yellow"),
    Mark.SEATED: Sentence("red", "red"),
}


class Rules(StrEnum):
    STANDARD, LENIENT, HARD = RULE_SETS

    @property
    def label(self) -> Sentence:
        return {
            Rules.STANDARD: Sentence("standard", "Standard"),
            Rules.LENIENT: Sentence("lenient", "Lenient"),
            Rules.HARD: Sentence("hard", "Hard"),
        }[self]

    @property
    def in_full(self) -> Sentence:
        return {
            Rules.STANDARD: Sentence("standard", "standard rules"),
            Rules.LENIENT: Sentence("lenient", "lenient rules"),
            Rules.HARD: Sentence("hard", "hard rules"),
        }[self]

    @property
    def place(self) -> object:
        """Where these rules are played."""
        return {
            Rules.STANDARD: Sentence("standard", "This site"),
            Rules.LENIENT: "antiwordle.com",
            Rules.HARD: Sentence("hard", "Both sites"),
        }[self]

    @property
    def summary(self) -> Sentence:
        return {
            Rules.STANDARD: Sentence(
                "standard",
                "Reds stay, greys are banned, and every proved copy of a letter is used.",
            ),
            Rules.LENIENT: Sentence(
                "lenient", "antiwordle.com’s normal mode: one copy of a yellow letter is enough."
            ),
            Rules.HARD: Sentence(
                "hard", "Hard mode, here or on antiwordle.com: a guess must fit every colour."
            ),
        }[self]

    def demands(self, rows: Sequence[Guess]) -> Knowledge:
        return _demands(tuple(rows), one_copy=self is Rules.LENIENT)

    def objection(self, rows: Sequence[Guess], word: str) -> Sentence | None:
        """Why `word` may not follow these rows, or None if it may."""
        if any(row.word == word for row in rows):
            return Sentence("already_tried", "{word} has been played already.", word=word.upper())
        known = self.demands(rows)
        if banned := [letter for letter in word if known.best_marks.get(letter) is Mark.SUNK]:
            return Sentence("banned", "{letter} is banned.", letter=banned[0].upper())
        if demand := known.unmet_demand(word):
            return demand
        misfits = (row for row in rows if self is Rules.HARD and not row.fits(word))
        return next((_why_not(row, word) for row in misfits), None)


@lru_cache(maxsize=64)  # Many words are checked against the same rows.
def _demands(rows: tuple[Guess, ...], one_copy: bool) -> Knowledge:
    known = Knowledge.of(rows)
    return replace(known, copies=Counter(list(known.copies))) if one_copy else known


def _why_not(row: Guess, word: str) -> Sentence:
    """For a word that has all that the row demands, and still doesn't fit its colours."""
    for place, (letter, mark) in enumerate(row.tiles):
        if word[place] == letter and mark is not Mark.SEATED:
            return Sentence(
                "wrong_place",
                "{letter} can’t be in place {place}.",
                letter=letter.upper(),
                place=place + 1,
            )
    tiles = zip(row.tiles, score(row.word, word), strict=True)
    letter = next(tile.letter for tile, mark in tiles if tile.mark is not mark)
    return Counted(
        "too_many_copies",
        "The word has only one {letter}.",
        "The word has only {count} {letter}s.",
        Knowledge.of([row]).copies[letter],
        letter=letter.upper(),
    )
