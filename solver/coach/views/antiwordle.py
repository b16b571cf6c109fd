"""The review of an Antiwordle game, played here or followed on the solver's page."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from game.pasted.rows import BadRowsError
from game.players.visitors import Request
from game.rounds import crowd
from game.rules.scoring import Guess
from game.sharing.watching import masked, seen_rows
from game.views.table import Context
from solver.advice.antiwordle import survival_picks
from solver.antiplay.models import AntiRound
from solver.antiwordle.advice import Position
from solver.antiwordle.board import AntiBoard
from solver.antiwordle.rules import COLOURS, LENGTH
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.rows import MAX_ROWS, is_over
from solver.engine.strategy import plainest, position_key
from solver.lists import shipped
from solver.site import lists, thinking
from solver.views.antiwordle import AntiwordleAdviser

# Up to so many guesses, a review searches as hard as the solver's page, and so agrees with it.
FULL_SEARCHES = MAX_ROWS


class Move(NamedTuple):
    row: Guess
    legal_before: int
    legal_after: int
    # That it was the word, over the answers judged against.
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
    strategy = lists.survival(shipped.game_lexicon(LENGTH), board.rules)
    return _moves(strategy, tuple(board.guesses))


def _moves(
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    rejected: Sequence[str] = (),
    everyday: bool = False,
) -> list[Move]:
    lexicon, rules, moves = strategy.lexicon, strategy.rules, []
    if lacking := {row.word for row in rows} - lexicon.index.keys():
        lexicon = lexicon.including(lacking)
        if rows[-1].word in lacking:  # No search would end without it.
            strategy = SurvivalStrategy(lexicon, rules)
    effort, refused = min(1, FULL_SEARCHES / max(1, len(rows))), list[str]()
    for index, row in enumerate(rows):
        before, after = (Position(lexicon, rules, rows[:end]) for end in (index, index + 1))
        # As on the solver's page, a word is known to be rejected only once it has been the pick.
        ask = partial(survival_picks, thinking.InTurn(), strategy, rows[:index])
        while (picks := ask(sorted(refused), everyday, effort))[0].word in rejected:
            refused.append(picks[0].word)
        solver_word = plainest(picks, lexicon, row.word)[0].word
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
    strategy = lists.survival(shipped.game_lexicon(LENGTH), played.board.rules)
    context = _review_context(request, strategy, tuple(played.board.guesses)) | {
        "finished": played,
        "answer": played.answer,
        "pool": "game",
        "routes": played.routes,
        "game_title": played.title,
        "openers": crowd.openers(played),
    }
    return render(request, "coach/antiwordle.html", context)


@require_safe
def solve_review(request: Request) -> HttpResponse:
    """Of the rows on the solver's page. Any but a finished game's go back there."""
    adviser = AntiwordleAdviser(request, AntiwordleAdviser.query_of(request.GET))
    analysis, asked, rows = adviser.analysis, adviser.asked, tuple[Guess, ...]()
    solver_url = adviser.addresses.url_of(asked.entries)
    with suppress(BadRowsError):
        rows = analysis.read()
    if not is_over(rows):
        return redirect(solver_url)
    strategy = lists.survival(analysis.lexicon, analysis.rules)
    rejected = [word for word in asked.rejected if word != rows[-1].word]
    context = _review_context(request, strategy, rows, rejected, asked.options["everyday"]) | {
        "answer": masked(rows[-1].word),
        "pool": asked.options["pool"],
        "solver_url": solver_url,
        "blank_url": adviser.addresses.url_of([]),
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
    moves = thinking.remembered(request, key, partial(_moves, strategy, rows, rejected, everyday))
    misses = [move for move in moves if not move.row.is_exact]
    return {
        "mark_names": COLOURS,
        "rules": strategy.rules,
        "answers": int(strategy.lexicon.pool.sum()),
        "moves": list(zip(moves, seen_rows(rows, with_letters=True), strict=True)),
        "has_dots": any(not (move.solver_word + masked(move.row.word)).isalpha() for move in moves),
        "costliest": min(
            misses, key=lambda move: move.legal_after / move.legal_before, default=None
        ),
        "followed_the_solver": moves
        and all(move.solver_word == masked(move.row.word) for move in moves),
        "is_over": is_over(rows),
        "ended_early": is_over(rows) and moves[-1].solver_chance == 0,
    }
