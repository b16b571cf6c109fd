"""Rows in words, for screen readers and for marks that look like mistakes."""

from collections.abc import Mapping

from game.rules.scoring import Guess, Hint, Mark, Row
from game.sentences import Counted, Sentence, say

MarkNames = Mapping[Mark, Sentence]
MARK_NAMES: MarkNames = {
    Mark.SUNK: Sentence("sunk", "sunk"),
    Mark.LOOSE: Sentence("loose", "loose"),
    Mark.SEATED: Sentence("seated", "seated"),
}


def read_out(row: Row, names: MarkNames = MARK_NAMES) -> str:
    if isinstance(row, Hint):
        return say(
            "hint",
            "Hint: {letter} is in place {place}.",
            letter=row.letter.upper(),
            place=row.place + 1,
        )
    said = {mark: str(names[mark]) for mark in set(row.marks)}
    tiles = zip(row.word.upper(), row.marks, strict=True)
    return ", ".join(f"{letter} {said[mark]}" for letter, mark in tiles) + "."


def explain_spare_copy(row: Row) -> Sentence | str:
    """Why a letter is sunk although the word has it: players take this for a bug."""
    if not isinstance(row, Guess):
        return ""
    for letter in dict.fromkeys(row.word):
        marks = [tile.mark for tile in row.tiles if tile.letter == letter]
        found = len(marks) - marks.count(Mark.SUNK)
        if 0 < found < len(marks):
            return Counted(
                "spare_copy",
                "The word has only one {letter}, so any other {letter} is sunk.",
                "The word has only {count} {letter}s, so any other {letter} is sunk.",
                found,
                letter=letter.upper(),
            )
    return ""
