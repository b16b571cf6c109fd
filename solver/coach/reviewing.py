"""The site's way to a review: through its cache and its queue."""

from functools import partial

from django.http import HttpRequest

from solver.advice import reviews
from solver.advice.games import Game
from solver.advice.reviews import Review
from solver.site import thinking
from solver.wordle import skill
from solver.wordle.search import WordleStrategy


def strategy_for(game: Game) -> WordleStrategy:
    return reviews.strategy_for(game, thinking.InTurn())


def version_for(game: Game) -> str:
    return f"{skill.VERSION} {strategy_for(game).key}"


def work_out(game: Game) -> Review:
    return reviews.work_out(game, thinking.InTurn())


def review_of(request: HttpRequest, game: Game) -> Review:
    """One turn for all of its searches, so that a review never goes to the back of the queue."""
    return thinking.remembered(
        request, f"review {skill.VERSION} {game.code}", partial(work_out, game)
    )
