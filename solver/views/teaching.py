"""The how-to-play page. Its tiles come from the real rules, and its figures from the lists."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.choices import LENGTHS, LENGTHS_IN_WORDS
from game.errors import RefusedError
from game.players.visitors import Request
from game.rules.board import HINT, TRIES, Board, State, clean_word
from game.rules.narration import explain_spare_copy, read_out
from game.rules.scoring import Tile
from game.views.board import Context
from game.web.charts import bars
from game.words.lists import dictionary
from game.words.series import SeriesName, series_of
from solver.lists import shipped
from solver.site.facts import facts_of

PRACTICE_WORD = "pearl"
HEAT_LEVELS = 5


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    part = request.htmx.target
    if part == "practice-board":
        return render(request, "solver/teaching/page.html#practice-move", _practice(request))
    chosen = request.GET.get("length", "")
    length = int(chosen) if chosen in map(str, LENGTHS) else request.visitor.player.length
    if part == "opener-result":
        return render(request, "solver/teaching/strategy.html#opener", _tested_opener(request))
    context = {**_practice(request), **_tested_opener(request), **_strategy(length)}
    context |= {
        "first_example": Board("cloud", ("crane", "hotly", "cloud")).rows,
        "eerie": Board("pearl", ("eerie",)).rows[0],
        "geese": Board("eaten", ("geese",)).rows[0],
        "hinted": Board("cloud", ("crane", HINT)).rows,
        "word_counts": {length: len(series_of(length).answers) for length in LENGTHS},
    }
    return render(request, "solver/teaching/page.html", context)


def _strategy(length: int) -> Context:
    facts = facts_of(SeriesName(length))
    openers = {opener.word.upper(): round(opener.mean_left) for opener in facts.popular}
    heat = [
        (letter, [(share, min(HEAT_LEVELS - 1, int(share * 25 + 0.5))) for share in shares])
        for letter, shares in facts.by_place
    ]
    return {
        "facts": facts,
        "lengths": LENGTHS,
        "opener_bars": bars(openers),
        "heat": [heat[:13], heat[13:]],
    }


def _tested_opener(request: Request) -> Context:
    typed = request.GET.get("opener", "").strip()
    if not typed:
        return {}
    try:
        if len(typed) not in LENGTHS:
            raise RefusedError(f"Type a word of {LENGTHS_IN_WORDS} letters.")
        word = clean_word(typed, len(typed))
        if word not in dictionary():
            raise RefusedError(f"{word.upper()} isn’t in the dictionary.")
    except RefusedError as refusal:
        return {"typed_opener": typed, "opener_error": str(refusal)}
    facts = facts_of(SeriesName(len(word)))
    tested = facts.opener(shipped.game_lexicon(len(word)), word)
    return {"typed_opener": typed, "tested": tested, "tested_among": facts}


def _practice(request: Request) -> Context:
    """A board whose moves are in the query, so trying it stores nothing."""
    board, problem = Board(PRACTICE_WORD), ""
    moves = [*request.GET.getlist("tried")[:TRIES], *request.GET.getlist("try")[:1]]
    try:
        for move in [] if "restart" in request.GET else moves:
            board = board.guess(move)
    except RefusedError as refusal:
        problem = str(refusal)
    last = board.rows[-1] if board.rows and not problem else None
    return {
        "practice": board,
        "practice_blank": [Tile()] * len(PRACTICE_WORD) if board.state is State.OPEN else None,
        "practice_typed": request.GET.get("try", "") if problem else "",
        "practice_problem": problem,
        "practice_said": f"{read_out(last)} {explain_spare_copy(last)}" if last else "",
    }
