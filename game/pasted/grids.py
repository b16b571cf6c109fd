"""A shared result's rows, for a solver."""

from game.choices import LENGTHS
from game.pasted.results import read_shared
from game.pasted.rows import BadRowsError, Entry
from game.pasted.text import reader


@reader(8000, BadRowsError)
def read_grid(text: str, lengths: tuple[int, ...] = LENGTHS, seated: str = "g") -> list[Entry]:
    """With their words, where the text has them. The first rows of a game are enough."""
    shared = read_shared(text, lengths, seated)
    if not shared.rows:
        raise BadRowsError("No coloured squares were found in what you pasted.")
    if len(shared.rows) > shared.tries:
        shared.check_heading()
    return shared.rows
