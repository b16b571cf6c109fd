"""The worked example of the Antiwordle solver. Every figure comes from the lists on the page."""

from game.rules.scoring import Guess, score
from game.views.board import Context
from solver.advice.asking import antiwordle_suggestions
from solver.advice.clues import Clues

HIDDEN = "mound"
ROW = Guess("jumpy", score("jumpy", HIDDEN))


def worked_example(clues: Clues) -> Context:
    (top,) = antiwordle_suggestions(clues, clues.position.classic_order()[:1], [])
    return {"hidden": HIDDEN, "row": ROW, "top": top}
