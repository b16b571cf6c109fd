"""What every table under Word Guess's rules shares, wherever its words are from."""

from typing import Any

from django.http import HttpResponse

from game.players.visitors import Request
from game.rounds.six_tries import SixTries
from game.rules import Board
from game.rules.narration import explain_spare_copy
from game.views.table import Context, Table, board_view
from game.words import AnyPuzzle

# For a win in one try, in two, and so on.
PRAISE = (
    "Unbelievable!",
    "Brilliant!",
    "Sharp work!",
    "Nicely done!",
    "You got there!",
    "Just in time!",
)


@board_view("GET", "POST")
def hint(table: Table[Any], request: Request, puzzle: AnyPuzzle) -> HttpResponse:
    """A GET asks first, for browsers that can't open the dialog."""
    if request.method == "GET":
        return table.ask_first(request, table.load(request, puzzle), "game/hint.html")
    return table.move(request, puzzle, lambda played: played.board.hint())


def clues_context(board: Board, *, is_open: bool) -> Context:
    context: Context = {"hard": board.hard, "tries_left": board.tries_left}
    if is_open:
        pinned = [board.known.pinned.get(place, "") for place in range(len(board.answer))]
        context["pinned"] = pinned
        context["pinned_aloud"] = ", ".join(letter.upper() or "blank" for letter in pinned)
        context["note"] = explain_spare_copy(board.rows[-1]) if board.rows else ""
    return context


def board_context(played: SixTries) -> Context:
    praise = PRAISE[played.tries - 1] if played.won else ""
    return clues_context(played.board, is_open=played.is_open) | {"praise": praise}
