"""Checks the rows that someone enters in a solver, and says exactly what is wrong with them."""

import re
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.pasted.rows import BadRowsError, Entry
from game.rules.scoring import Guess, Knowledge, Mark
from game.sentences import Sentence
from solver.engine.lexicon import Lexicon

MAX_ROWS = 60


def is_over(rows: Sequence[Guess]) -> bool:
    return bool(rows) and rows[-1].is_exact


def read_rows(entries: Sequence[Entry], lexicon: Lexicon, seated: str) -> tuple[Guess, ...]:
    """`seated` is the letter that may be typed for that colour."""
    if len(entries) > MAX_ROWS:
        raise BadRowsError(
            Sentence(
                "too_many_rows",
                "Row {row} is one too many: the solver takes up to {most} rows.",
                row=MAX_ROWS + 1,
                most=MAX_ROWS,
            ),
            [MAX_ROWS + 1],
        )
    rows = [_read_row(n, entry, lexicon, seated) for n, entry in enumerate(entries, 1)]
    for number, row in enumerate(rows[:-1], 1):
        if row.is_exact:
            raise BadRowsError(
                Sentence(
                    "row_after_the_end",
                    "Row {row} is the answer, which ends the game, so row {later} can’t follow it.",
                    row=number,
                    later=number + 1,
                ),
                [number, number + 1],
            )
    _check_agreement(rows, lexicon)
    return tuple(rows)


def _read_row(number: int, entry: Entry, lexicon: Lexicon, seated: str) -> Guess:
    def fault(cause: Sentence, fix: Entry | None = None) -> BadRowsError:
        cause.values |= {"row": number, "word": word[:12].upper(), "length": length}
        return BadRowsError(cause, [number], fix)

    word, length, alphabet = entry.word, lexicon.length, lexicon.alphabet
    if not word:
        raise fault(Sentence("no_word", "Row {row} needs its word."))
    if not alphabet.spells(word):
        raise fault(
            Sentence(
                "not_letters",
                "Row {row}: “{word}” can’t be played. {advice}",
                advice=alphabet.only_letters,
            )
        )
    if len(word) != length:
        raise fault(
            Sentence(
                "wrong_length",
                "Row {row}: the word needs {length} letters, and {word} has {found}.",
                found=len(word),
            )
        )
    if not re.fullmatch(f"[012]{{{length}}}", entry.colours):
        raise fault(
            Sentence(
                "bad_colours",
                "Row {row} needs {length} colours after its word: 0 grey, 1 yellow, 2 in its "
                "place, or the letters b, y and {letter}.",
                letter=seated,
            )
        )
    marks = entry.marks(length)
    for left, right in combinations(range(length), 2):
        if word[left] == word[right] and (marks[left], marks[right]) == (Mark.SUNK, Mark.LOOSE):
            marks[left], marks[right] = Mark.LOOSE, Mark.SUNK
            raise fault(
                Sentence(
                    "swapped_copies",
                    "Row {row}: no word makes the {letter} in tile {left} grey and the {letter} "
                    "in tile {right} yellow, because copies turn yellow from the left.",
                    letter=word[left].upper(),
                    left=left + 1,
                    right=right + 1,
                ),
                entry.coloured(marks),
            )
    if marks.count(Mark.SEATED) == length - 1 and Mark.LOOSE in marks:
        raise fault(
            Sentence(
                "no_free_place",
                "Row {row}: tile {tile} can’t be yellow, as no other place is free.",
                tile=marks.index(Mark.LOOSE) + 1,
            )
        )
    return Guess(word, tuple(marks))


def _check_agreement(rows: list[Guess], lexicon: Lexicon) -> None:
    if is_over(rows):  # The answer is known, whether or not we have the word.
        for number, row in enumerate(rows, 1):
            if not row.fits(rows[-1].word):
                raise BadRowsError(
                    Sentence(
                        "answer_conflicts",
                        "Rows {first} and {second} conflict: {word} wouldn’t give row {first}’s "
                        "colours.",
                        first=number,
                        second=len(rows),
                        word=rows[-1].word.upper(),
                    ),
                    [number, len(rows)],
                )
        return
    fitting = {number: lexicon.fitting([row]) for number, row in enumerate(rows, 1)}
    if not rows or np.logical_and.reduce(list(fitting.values())).any():
        return
    for first, second in combinations(fitting, 2):
        if cause := _contradiction(rows[first - 1], rows[second - 1]):
            cause.values |= {"first": first, "second": second}
            raise BadRowsError(cause, [first, second])
    for number in list(fitting):  # Keep only the rows that the conflict needs.
        others = [fits for other, fits in fitting.items() if other != number]
        if others and not np.logical_and.reduce(others).any():
            del fitting[number]
    *first_ones, last = fitting
    cause = Sentence(
        "no_word_fits",
        "Row {row}: no word in our dictionary gives these colours. Check each tile.",
        row=last,
    )
    if first_ones:
        cause = Sentence(
            "no_word_fits",
            "Rows {rows} and {last} conflict: no word in our dictionary gives these colours "
            "together. Check each tile.",
            rows=", ".join(map(str, first_ones)),
            last=last,
        )
    raise BadRowsError(cause, list(fitting))


def _contradiction(first: Guess, second: Guess) -> Sentence | None:
    """The caller adds the rows' numbers."""
    for one, other in ((first, second), (second, first)):
        known, told = Knowledge.of([one]), Knowledge.of([other])
        for letter, mark in one.tiles:
            if mark is Mark.SUNK and told.copies[letter] > known.copies[letter]:
                if not known.copies[letter]:
                    return Sentence(
                        "letter_conflicts",
                        "Rows {first} and {second} conflict: {letter} is grey in one and coloured "
                        "in the other.",
                        letter=letter.upper(),
                    )
                return Sentence(
                    "copies_conflict",
                    "Rows {first} and {second} conflict: they disagree on how many times {letter} "
                    "appears.",
                    letter=letter.upper(),
                )
        for place, letter in known.pinned.items():
            spot = {"letter": letter.upper(), "place": place + 1}
            if (rival := told.pinned.get(place, letter)) != letter:
                return Sentence(
                    "place_conflicts",
                    "Rows {first} and {second} conflict: {letter} and {other} can’t both belong "
                    "in place {place}.",
                    other=rival.upper(),
                    **spot,
                )
            if other.word[place] == letter and place not in told.pinned:
                return Sentence(
                    "place_conflicts",
                    "Rows {first} and {second} conflict: {letter} belongs in place {place} in "
                    "only one of them.",
                    **spot,
                )
    return None
