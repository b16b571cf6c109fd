"""What every board under Word Guess's rules shares, wherever its words are from."""

from django.utils.translation import gettext_lazy

from game.rounds.six_tries import SixTries
from game.rules.board import TRIES
from game.rules.narration import explain_spare_copy
from game.views.board import Context

# For a win in one try, in two, and so on.
PRAISE = (
    gettext_lazy("Unbelievable!"),
    gettext_lazy("Brilliant!"),
    gettext_lazy("Sharp work!"),
    gettext_lazy("Nicely done!"),
    gettext_lazy("You got there!"),
    gettext_lazy("Just in time!"),
)


def context(played: SixTries) -> Context:
    board = played.board
    context: Context = {
        "rows": [*board.rows, *["_" * played.length] * (TRIES - played.tries)],
        "hard": board.hard,
        "tries_left": board.tries_left,
        "praise": PRAISE[played.tries - 1] if played.won else "",
    }
    if played.is_open:
        context["pinned"] = [board.known.pinned.get(place, "") for place in range(played.length)]
        context["note"] = explain_spare_copy(board.rows[-1]) if board.rows else ""
    return context
