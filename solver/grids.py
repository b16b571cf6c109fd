"""Reads the emoji grid of a shared result."""

import re

from solver.rows import BadRowsError, Entry

SQUARES = {
    "0": ("⬛", "⬜", "◼", "◻", ":black_large_square:", ":white_large_square:"),
    "1": (
        "🟨",
        "🟦",
        *(f":{size}{name}_square:" for size in ("", "large_") for name in ("yellow", "blue")),
    ),
    "2": (
        *("🟩", "🟥", "🟧"),
        *(
            f":{size}{name}_square:"
            for size in ("", "large_")
            for name in ("green", "red", "orange")
        ),
    ),
}
DIGITS = {square: digit for digit, squares in SQUARES.items() for square in squares}
SQUARE = re.compile("|".join(DIGITS))
HINT_TILE = re.compile("💡|:bulb:")


def read_grid(text: str, lengths: tuple[int, ...]) -> list[Entry]:
    """Rows of any one of these lengths, with their words where the lines have them."""
    entries: list[Entry] = []
    for line in text.lower().splitlines():
        colours = "".join(DIGITS[square] for square in SQUARE.findall(line))
        if not colours or HINT_TILE.search(line):
            continue  # A header, a link, or a hint, whose letter the grid doesn't give.
        length = len(entries[0].colours) if entries else _width(len(colours), lengths)
        if len(colours) % length:
            row = f"Row {len(entries) + 1} of the pasted grid"
            raise BadRowsError(f"{row} has {len(colours)} squares, not {length}.")
        words = re.findall("[a-z]+", SQUARE.sub(" ", line))
        word = words[0] if [len(word) for word in words] == [length] == [len(colours)] else ""
        # A grid that has lost its line ends is one long line.
        entries += [Entry(word, colours[at : at + length]) for at in range(0, len(colours), length)]
    if not entries:
        raise BadRowsError("No coloured squares were found in what you pasted.")
    return entries


def _width(squares: int, lengths: tuple[int, ...]) -> int:
    return next((length for length in lengths if squares % length == 0), lengths[0])
