"""The review of an Antiwordle round."""

from functools import partial
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from game.players.visitors import Request
from game.rounds import crowd
from game.rules.scoring import Guess
from game.sharing.watching import masked
from solver.antiplay.models import AntiRound
from solver.antiwordle.advice import Position
from solver.antiwordle.board import AntiBoard
from solver.antiwordle.rules import COLOURS, LENGTH
from solver.engine.strategy import position_key
from solver.lists import shipped
from solver.site import lists, thinking

# A long round has many searches, and they share one turn.
FULL_SEARCHES = 10


class Move(NamedTuple):
    row: Guess
    legal_before: int
    legal_after: int
    # That it was the word, over the site's answers.
    chance: float
    # On average over those answers, the legal words that it and the solver's word leave.
    expected_left: int
    solver_word: str
    solver_expected_left: int
    solver_chance: float

    @property
    def lost(self) -> int:
        return self.legal_before - self.legal_after


def moves_of(board: AntiBoard) -> list[Move]:
    lexicon, rows = shipped.game_lexicon(LENGTH), board.guesses
    strategy, effort = (
        lists.survival(lexicon, board.rules),
        min(1, FULL_SEARCHES / max(1, len(rows))),
    )
    moves = []
    for index, row in enumerate(rows):
        before, after = (Position(lexicon, board.rules, rows[:end]) for end in (index, index + 1))
        solver_word = thinking.picks_in_turn(strategy, tuple(rows[:index]), effort)[0].word
        own, solvers = before.suggestions([lexicon.index[word] for word in (row.word, solver_word)])
        moves.append(
            Move(
                row=row,
                legal_before=int(before.legal.sum()),
                legal_after=int(after.legal.sum()),
                chance=own.chance,
                expected_left=round(before.legal_left(row.word)),
                solver_word=masked(solver_word),
                solver_expected_left=round(before.legal_left(solver_word)),
                solver_chance=solvers.chance,
            )
        )
    return moves


@require_safe
def antiwordle_review(request: Request, pk: int) -> HttpResponse:
    played = get_object_or_404(AntiRound.objects.of(request.visitor.player).finished(), pk=pk)
    board = played.board
    key = f"antiwordle review {board.rules} {position_key(board.rows)}"
    moves = thinking.remembered(request, key, partial(moves_of, board))
    misses = [move for move in moves if not move.row.is_exact]
    context = {
        "finished": played,
        "routes": played.routes,
        "game_title": played.title,
        "mark_names": COLOURS,
        "moves": moves,
        "openers": crowd.openers(played),
        "costliest": min(
            misses, key=lambda move: move.legal_after / move.legal_before, default=None
        ),
        "ended_early": moves and moves[-1].row.is_exact and moves[-1].solver_chance == 0,
    }
    return render(request, "coach/antiwordle.html", context)
