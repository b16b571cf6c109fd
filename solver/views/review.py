from math import log
from statistics import fmean

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from game.charts import bars
from game.models import Round
from game.scoring import Guess
from game.views.record import links_at
from game.visitors import Request
from solver import lists, thinking
from solver.strategy import Pick, Rows, line_against, position_key
from solver.wordle.review import review


@require_safe
def round_review(request: Request, pk: int) -> HttpResponse:
    played = get_object_or_404(Round.objects.of(request.visitor.player).finished(), pk=pk)
    strategy = lists.wordle(lists.game_lexicon(played.length), played.hard)

    def picks(rows: Rows) -> list[Pick]:
        # Only guesses that tell almost nothing leave this many, and six long searches add up.
        is_adrift = len(rows) >= 2 and strategy.possible(rows).sum() > 100
        return thinking.picks_in_turn(strategy, rows, effort=0.2 if is_adrift else 1)

    own_rows, answer = played.board.rows, played.answer
    # One turn for all of its searches, so that a review never goes to the back of the queue.
    reviewed, line = thinking.remembered(
        request,
        f"review {strategy.key} {answer} {position_key(own_rows)}",
        lambda: (review(strategy, own_rows, picks), line_against(answer, picks)),
    )
    verdicts = [entry.verdict for entry in reviewed if entry.verdict]
    lucks = [verdict.luck for verdict in verdicts if verdict.luck is not None]
    left = {"Start": int(strategy.possible(()).sum())}
    for number, entry in enumerate(reviewed, 1):
        name = entry.row.word.upper() if isinstance(entry.row, Guess) else "Hint"
        left[f"{number}. {name}"] = entry.after
    context = {
        "played": played,
        "reviewed": reviewed,
        "skill": round(fmean(verdict.skill for verdict in verdicts)) if verdicts else None,
        "luck": round(fmean(lucks)) if lucks else None,
        "narrowing": bars(left, scale=lambda count: log(count) + 0.2),
        "line": line,
    }
    return render(request, "solver/review.html", links_at(played.length) | context)
