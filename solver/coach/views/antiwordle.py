"""The review of an Antiwordle game, played here or followed on the solver's page."""

from collections.abc import Sequence
from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from game.pasted.rows import BadRowsError
from game.players.visitors import Request
from game.rounds import crowd
from game.rules.scoring import Guess
from game.sharing.watching import masked, seen_rows
from game.views.board import Context
from game.views.record import own_round
from solver.advice.antiwordle_reviews import review_moves
from solver.advice.clues import check
from solver.antiplay.models import AntiRound
from solver.antiwordle.rules import COLOURS, LENGTH
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.rows import is_over
from solver.engine.strategy import position_key
from solver.lists import shipped
from solver.site.searches import in_turn, site_source
from solver.views.address import Address


@require_safe
def antiwordle_review(request: Request, pk: int) -> HttpResponse:
    played = own_round(request, AntiRound, pk)
    strategy = site_source().survival(shipped.game_lexicon(LENGTH), played.board.rules)
    context = _review_context(request, strategy, tuple(played.board.guesses)) | {
        "finished": played,
        "answer": played.answer,
        "routes": played.routes,
        "game_title": played.title,
        "openers": crowd.openers(played),
    }
    return render(request, "coach/antiwordle.html", context)


@require_safe
def solve_review(request: Request) -> HttpResponse:
    """Of the rows on the solver's page. Any but a finished game's go back there."""
    address, source = Address.read("antiwordle", request.GET), site_source()
    asked = address.question
    solver_url = address.url_of(asked.entries)
    try:
        clues = check(asked, source)
    except BadRowsError:
        return redirect(solver_url)
    if not is_over(rows := clues.rows):
        return redirect(solver_url)
    strategy = source.survival(clues.lexicon, asked.rules)
    rejected = [word for word in asked.rejected if word != rows[-1].word]
    context = _review_context(request, strategy, rows, rejected, asked.everyday) | {
        "answer": masked(rows[-1].word),
        "solver_url": solver_url,
        "blank_url": address.url_of([]),
    }
    return render(request, "coach/antiwordle.html", context)


def _review_context(
    request: Request,
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    rejected: Sequence[str] = (),
    everyday: bool = False,
) -> Context:
    key = f"antiwordle review {strategy.key} {position_key(rows)} {everyday} {list(rejected)}"
    work_out = partial(review_moves, site_source(), strategy, rows, rejected, everyday)
    moves = in_turn(request, key, work_out)
    misses = [move for move in moves if move.better]
    shown = [pick.word for move in moves for pick in (move.row, move.better) if pick]
    return {
        "mark_names": COLOURS,
        "rules": strategy.rules,
        "answers": int(strategy.lexicon.pool.sum()),
        "moves": list(zip(moves, seen_rows(rows, with_letters=True), strict=True)),
        "has_dots": any(masked(word) != word for word in shown),
        "costliest": max(misses, key=lambda move: move.cost, default=None),
        "followed_the_solver": moves and all(move.is_the_pick for move in moves),
        "is_over": is_over(rows),
        "ended_early": is_over(rows) and moves[-1].solver_chance == 0,
    }
