"""Rows in words, for screen readers and for marks that look like mistakes."""

from collections.abc import Mapping

from game.rules.scoring import Guess, Hint, Mark, Row

MarkNames = Mapping[Mark, str]
MARK_NAMES: MarkNames = {mark: mark.label for mark in Mark}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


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
            has = {1: f"one {shown}", 2: f"two {shown}s"}.get(found, f"{found} {shown}s")
            if len(marks) - found > 1:
                return f"The word has only {has}, so the other {shown}s are sunk."
            which = _ORDINALS[marks.index(Mark.SUNK)]
            return f"The word has only {has}, so the {which} {shown} is sunk."
    return ""
