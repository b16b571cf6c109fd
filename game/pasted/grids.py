"""Reads the emoji grid of a shared result."""

import re
import unicodedata

from game.pasted.rows import BadRowsError, Entry
from game.pasted.text import reader
from game.words import LENGTHS


def _short_codes(*colours: str) -> list[str]:
    return [f":{size}{name}_square:" for size in ("", "large_") for name in colours]


SQUARES = {
    "0": (*"⬛⬜◼◻◾◽▪▫■□🔲🔳⚫⚪🖤🤍🩶", ":black_large_square:", ":white_large_square:"),
    "1": (*"🟨🟦🟡🔵💛💙", *_short_codes("yellow", "blue")),
    "2": (*"🟩🟥🟧🟢🔴🟠💚🧡", *_short_codes("green", "red", "orange")),
}
DIGITS = {square: digit for digit, squares in SQUARES.items() for square in squares}
SQUARE = re.compile("|".join(DIGITS), re.IGNORECASE)
HINT_TILE = re.compile("💡|:bulb:")
# What is written beside a row's count, and may be as long as its word.
LABELS = {"word", "words", "left", "guess", "tries", "skill", "luck", "remain", "wordle", "legal"}


@reader(8000, BadRowsError)
def read_grid(text: str, lengths: tuple[int, ...] = LENGTHS, seated: str = "g") -> list[Entry]:
    """Rows of any one of these lengths, with their words where the lines have them.

    A line may also be a row as it is typed, where `seated` is that colour's letter.
    """
    text = "\n".join(_in_squares(line, seated) for line in text.splitlines())
    # A hint's letter isn't in the grid, so its row says nothing.
    lines = [line for line in _with_grey(text).splitlines() if not HINT_TILE.search(line)]
    rows = [(line, colours) for line in lines if (colours := _colours(line))]
    if sum(len(colours) >= 2 * min(lengths) for _, colours in rows) > 1:
        raise BadRowsError(
            "That has two grids side by side, as from Quordle. The solver takes one at a time."
        )
    entries: list[Entry] = []
    for line, colours in rows:
        length = len(entries[0].colours) if entries else _width(len(colours), lengths)
        if len(colours) % length:
            row = f"Row {len(entries) + 1} of the pasted grid"
            raise BadRowsError(f"{row} has {len(colours)} squares, not {length}.")
        # A grid that has lost its line ends is one long line.
        in_line = [colours[at : at + length] for at in range(0, len(colours), length)]
        words = _words(line, length)
        entries += map(Entry, words if len(words) == len(in_line) else [""] * len(in_line), in_line)
    if not entries:
        raise BadRowsError("No coloured squares were found in what you pasted.")
    return entries


def _in_squares(line: str, seated: str) -> str:
    entry = Entry.typed(line, seated)
    word, colours = entry.word, entry.colours
    if word.isalpha() and len(word) == len(colours) in LENGTHS and not colours.strip("012"):
        return word.upper() + "".join(SQUARES[digit][0] for digit in colours)
    return line


def _colours(line: str) -> str:
    return "".join(DIGITS[square.lower()] for square in SQUARE.findall(line))


def _with_grey(text: str) -> str:
    """In a grid with no grey that we know, the one other symbol among its squares is grey."""
    if "0" in _colours(text):
        return text
    beside_squares = "".join(line for line in text.splitlines() if SQUARE.search(line))
    symbols = {sign for sign in beside_squares if unicodedata.category(sign) == "So"}
    others = symbols - {*DIGITS, "💡"}
    if len(others) != 1:
        return text
    regreyed = text.replace(others.pop(), "⬛")
    widths = {len(_colours(line)) for line in regreyed.splitlines() if SQUARE.search(line)}
    return regreyed if len(widths) == 1 else text


def _words(line: str, length: int) -> list[str]:
    spaced_letters = re.compile(r"(?<=\b[A-Za-z]) (?=[A-Za-z]\b)")
    found = re.findall("[A-Za-z]+", spaced_letters.sub("", SQUARE.sub("|", line)))
    words = [word for word in found if len(word) == length]
    if re.search(r"\d", line):
        words = [word for word in words if word.isupper() or word.lower() not in LABELS]
    return [word.lower() for word in [word for word in words if word.isupper()] or words]


def _width(squares: int, lengths: tuple[int, ...]) -> int:
    return next((length for length in lengths if squares % length == 0), lengths[0])
