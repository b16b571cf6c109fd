"""Finds a table in a list, and guesses which of its cells are the words and the clues."""

import csv
import io
import re
from html import unescape
from itertools import chain, zip_longest
from statistics import fmean
from typing import Any, NamedTuple

from game.pasted import classroom
from game.pasted.classroom import NUMBERING, WORD_COLUMNS, parts_of, playable_part, words_in

Rows = list[list[str]]
MOST_COLUMNS, EVERY_COLUMN, NO_COLUMN = 20, -1, -1
_TAG = re.compile(r"</?(?:br|div|span|img|[bip])\b[^<>]*>|\[sound:[^][]*\]")


class Choice(NamedTuple):
    words: int
    clues: int
    first_row: int


def table_in(text: str) -> Rows:
    """Its rows, all of one width. There are none if the text is no table."""
    if text.count(";") > 1 and all(card.count(",") == 1 for card in text.strip(";\r\n").split(";")):
        text = text.replace(";", "\n")  # One of Quizlet's ways.
    for separator in "\t|;,":
        # A program puts no space after its separator, and a person does.
        is_typed = text.partition(separator)[2].startswith(" ")
        style: dict[str, Any] = {"delimiter": separator, "skipinitialspace": is_typed}
        style["quoting"] = csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL
        lines = csv.reader(io.StringIO(text, None), **style)
        rows = [row for row in map(_cells, lines) if re.search(r"\w", "".join(row))]
        wide = [cells for row in rows if len(cells := list(filter(words_in, row))) > 1]
        if wide and _is_table(wide, len(rows), separator, is_typed):
            columns = [one for one in zip_longest(*rows, fillvalue="") if any(one)]
            return [list(row) for row in zip(*columns, strict=True)]
    return []


def _cells(row: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row:  # A clue's own comma may not have been quoted.
        is_run_on = len(cells) == MOST_COLUMNS or (len(cells) == 2 and re.match(r" \S", cell))
        cells.append(f"{cells.pop()},{cell}" if is_run_on else cell)
    return [" ".join(unescape(_TAG.sub(" ", cell)).split()) for cell in cells]


def _is_table(wide: Rows, height: int, separator: str, is_typed: bool) -> bool:
    if any(cells[0] == "o" or re.match(r"\d+[.)]\s*[^\W\d]", cells[1]) for cells in wide):
        return False  # Word's bullets, or a numbered list that is set in columns.
    if (separator == "\t" and 3 * len(wide) > height) or any(map(_is_header, wide[:10])):
        return True
    is_even = len({len(cells) for cells in wide}) == 1 and len(wide) > max(1, height / 2)
    is_prose = any(parts_of(row[0])[1] or row[1][0] in "-¨" or len(row) > 2 for row in wide)
    return is_even and not (is_typed and is_prose and separator != "|")


def _named(row: list[str], names: frozenset[str]) -> list[int]:
    found = enumerate(map(words_in, row))
    return [at for at, words in found if words & names and words <= names | classroom.HEADING_WORDS]


def _is_header(row: list[str]) -> bool:
    words, clues = _named(row, WORD_COLUMNS), _named(row, classroom.CLUE_COLUMNS)
    return bool(words and clues) and len({*words, *clues}) > 1


def guess(rows: Rows, language: str) -> tuple[Choice, bool]:
    """The likeliest choice, and whether the table leaves no doubt of it."""
    headers = [at for at, row in enumerate(rows[:10]) if _is_header(row)]
    top = [*headers, *(at for at, row in enumerate(rows) if sum(map(bool, row)) > 1)][0]
    titles, names = list(filter(None, map(words_in, rows[top]))), rows[top] * bool(headers)
    are_headings = all(one <= classroom.HEADING_WORDS for one in titles)
    first = top + bool(headers or are_headings or any(one <= WORD_COLUMNS for one in titles))
    # A header's second row repeats or explains its first.
    while first in headers or re.fullmatch(r"\(.*\)", "".join(chain(*rows[first:][:1]))):
        first += 1
    shares = [_share_of_words(one, language) for one in zip(*rows[first:] or rows, strict=True)]
    filled = [at for at, share in enumerate(shares) if share >= 0]
    if not headers and len(filled) + are_headings > 2 and all(shares[at] == 1 for at in filled):
        return Choice(EVERY_COLUMN, NO_COLUMN, first), False
    named = _named(names, classroom.LANGUAGE_NAMES[language]) or _named(names, WORD_COLUMNS)
    words = max(named or filled or [0], key=lambda at: round(shares[at], 1))
    clues = [at for at in _named(names, classroom.CLUE_COLUMNS) or filled if at != words]
    is_plain = filled == [0, 1] and shares[0] >= 1 and " " in rows[top][1] and first == top
    is_plain &= len({row[0].islower() for row in rows[top:]}) == 1 < len(rows) - top
    is_plain &= all(classroom.is_heading(row[0]) for row in rows[:top])
    return Choice(words, [*clues, NO_COLUMN][0], first), len(named) == 1 or is_plain


def _share_of_words(cells: tuple[str, ...], language: str) -> float:
    """More for the language's own articles, and less than none for numbers or articles alone."""
    parts = [playable_part(NUMBERING.sub("", cell, 1)) for cell in cells if words_in(cell)]
    if {word.lower() for word, _ in parts} <= classroom.ARTICLES[language]:
        return -1
    return fmean(word.isalpha() + (theirs == language != "en") for word, theirs in parts)
