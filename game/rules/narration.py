"""Rows in words, for screen readers and for marks that look like mistakes."""

from collections.abc import Mapping

from game.rules.scoring import Guess, Hint, Mark, Row

MarkNames = Mapping[Mark, str]
MARK_NAMES: MarkNames = {mark: mark.label for mark in Mark}


def read_out(row: Row, names: MarkNames = MARK_NAMES) -> str:
    if isinstance(row, Hint):
        return f"Hint: {row.letter.upper()} is in place {row.place + 1}."
    tiles = zip(row.word.upper(), row.marks, strict=True)
    return ", ".join(f"{letter} {names[mark]}" for letter, mark in tiles) + "."


def explain_spare_copy(row: Row) -> str:
    """Why a letter is sunk although the word has it: players take this for a bug."""
    if not isinstance(row, Guess):
        return ""
    for letter in dict.fromkeys(row.word):
        marks = [tile.mark for tile in row.tiles if tile.letter == letter]
        found = len(marks) - marks.count(Mark.SUNK)
        if 0 < found < len(marks):
            shown = letter.upper()
            if found == 1:
                return f"The word has only one {shown}, so any other {shown} is sunk."
            return f"The word has only {found} {shown}s, so any other {shown} is sunk."
    return ""
