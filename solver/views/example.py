"""The worked example of the Antiwordle solver. Every figure comes from the lists on the page."""

from game.rules.scoring import Guess, score
from game.views.board import Context
from solver.advice.asking import antiwordle_suggestions
from solver.advice.clues import Clues
from solver.antiwordle.advice import Position

HIDDEN = "mound"
ROW = Guess("jumpy", score("jumpy", HIDDEN))


def worked_example(clues: Clues) -> Context:
    lexicon, position = clues.lexicon, clues.position
    start = Position(lexicon, position.rules, ())
    (top,) = antiwordle_suggestions(clues, position.classic_order()[:1], [])
    holders = {
        letter: sum(letter in word for word in lexicon.spell(position.possible.nonzero()[0]))
        for letter in top.word
        if letter not in ROW.word
    }
    return {
        "hidden": HIDDEN,
        "row": ROW,
        "legal_before": int(start.legal.sum()),
        "possible_before": int(start.possible.sum()),
        "top": top,
        "holders": holders,
        "held": sum(holders.values()),
    }
