"""Checks the rows that someone enters in a solver, and says exactly what is wrong with them."""

import re
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.pasted.rows import BadRowsError, Entry
from game.rules.narration import MarkNames
from game.rules.scoring import Guess, Knowledge, Mark
from solver.engine.lexicon import Lexicon

MAX_ROWS = 60


def is_over(rows: Sequence[Guess]) -> bool:
    return bool(rows) and rows[-1].is_exact


def read_rows(entries: Sequence[Entry], lexicon: Lexicon, names: MarkNames) -> tuple[Guess, ...]:
    if len(entries) > MAX_ROWS:
        message = f"Row {MAX_ROWS + 1} is one too many: the solver takes up to {MAX_ROWS} rows."
        raise BadRowsError(message, [MAX_ROWS + 1])
    rows = [_read_row(n, entry, lexicon, names) for n, entry in enumerate(entries, 1)]
    for number, row in enumerate(rows[:-1], 1):
        if row.is_exact:
            message = f"Row {number} is all {names[Mark.SEATED]}, which ends the game"
            raise BadRowsError(
                f"{message}, so row {number + 1} can’t follow it.", [number, number + 1]
            )
    _check_agreement(rows, lexicon, names)
    return tuple(rows)


def _read_row(number: int, entry: Entry, lexicon: Lexicon, names: MarkNames) -> Guess:
    def fault(cause: str, fix: Entry | None = None) -> BadRowsError:
        return BadRowsError(f"Row {number}{cause}", [number], fix)

    word, shown, length = entry.word, entry.word[:12].upper(), lexicon.length
    if not word:
        raise fault(" needs its word.")
    if not lexicon.alphabet.spells(word):
        raise fault(f": “{shown}” can’t be played. {lexicon.alphabet.only_letters}")
    if len(word) != length:
        raise fault(f": the word needs {length} letters, and {shown} has {len(word)}.")
    if not re.fullmatch(f"[012]{{{length}}}", entry.colours):
        key = ", ".join(f"{mark.value} {names[mark]}" for mark in Mark)
        letters = f"b, y and {names[Mark.SEATED][0]}"
        raise fault(f" needs {length} colours after its word: {key}, or the letters {letters}.")
    marks = entry.marks(length)
    for left, right in combinations(range(length), 2):
        if word[left] == word[right] and (marks[left], marks[right]) == (Mark.SUNK, Mark.LOOSE):
            marks[left], marks[right] = Mark.LOOSE, Mark.SUNK
            letter = word[left].upper()
            raise fault(
                f": no word makes the {letter} in tile {left + 1} grey and the {letter} in tile "
                f"{right + 1} yellow, because copies turn yellow from the left.",
                entry.coloured(marks),
            )
    if marks.count(Mark.SEATED) == length - 1 and Mark.LOOSE in marks:
        raise fault(
            f": tile {marks.index(Mark.LOOSE) + 1} can’t be yellow, as no other place is free."
        )
    return Guess(word, tuple(marks))


def _check_agreement(rows: list[Guess], lexicon: Lexicon, names: MarkNames) -> None:
    if is_over(rows):  # The answer is known, whether or not we have the word.
        for number, row in enumerate(rows, 1):
            if not row.fits(rows[-1].word):
                message = f"Rows {number} and {len(rows)} conflict: {rows[-1].word.upper()} "
                raise BadRowsError(
                    f"{message}wouldn’t give row {number}’s colours.", [number, len(rows)]
                )
        return
    fitting = {number: lexicon.fitting([row]) for number, row in enumerate(rows, 1)}
    if not rows or np.logical_and.reduce(list(fitting.values())).any():
        return
    for first, second in combinations(fitting, 2):
        if cause := _contradiction(rows[first - 1], rows[second - 1], names):
            raise BadRowsError(f"Rows {first} and {second} conflict: {cause}.", [first, second])
    for number in list(fitting):  # Keep only the rows that the conflict needs.
        others = [fits for other, fits in fitting.items() if other != number]
        if others and not np.logical_and.reduce(others).any():
            del fitting[number]
    *first_ones, last = fitting
    if first_ones:
        message = f"Rows {', '.join(map(str, first_ones))} and {last} conflict: no word in our "
        message += "dictionary gives these colours together."
    else:
        message = f"Row {last}: no word in our dictionary gives these colours."
    raise BadRowsError(f"{message} Check each tile.", list(fitting))


def _contradiction(first: Guess, second: Guess, names: MarkNames) -> str | None:
    locked = names[Mark.SEATED]
    for one, other in ((first, second), (second, first)):
        known, told = Knowledge.of([one]), Knowledge.of([other])
        for letter, mark in one.tiles:
            if mark is Mark.SUNK and told.copies[letter] > known.copies[letter]:
                if not known.copies[letter]:
                    return f"{letter.upper()} is grey in one and coloured in the other"
                return f"they disagree on how many times {letter.upper()} appears"
        for place, letter in known.pinned.items():
            if told.pinned.get(place, letter) != letter:
                both = f"{letter.upper()} and {told.pinned[place].upper()}"
                return f"{both} are both {locked} in place {place + 1}"
            if other.word[place] == letter and place not in told.pinned:
                return f"{letter.upper()} in place {place + 1} is {locked} in only one of them"
    return None
