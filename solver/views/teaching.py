"""The how-to-play page. Its tiles come from the real rules, and its figures from the lists."""

from dataclasses import replace
from operator import attrgetter

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.errors import RefusedError
from game.players.visitors import Request, first_language
from game.rules.board import HINT, LONGEST_TYPED, TRIES, Board, State, Vocabulary, clean_word
from game.rules.narration import explain_spare_copy, read_out
from game.rules.scoring import Tile
from game.sentences import Sentence
from game.views.board import Context
from game.web.charts import bars
from game.words.languages import LANGUAGES
from game.words.series import SERIES_NAMES, SeriesName, series_of
from solver.engine.lexicon import Lexicon
from solver.lists import shipped
from solver.site.facts import facts_of

HEAT_LEVELS = 5
# Openers that people swear by, or fall back on.
POPULAR = {
    4: "tale rate idea aloe jazz",
    # Translators: Words of five letters in your language's dictionary, from good openers to bad.
    5: gettext_lazy("tears raise crane adieu audio fuzzy"),
    6: "stream orange audios banana puzzle",
}
EXAMPLES = {
    # Translators: A game that is won in three, with your language's words. The text explains it.
    "first_example": gettext_lazy("crane hotly cloud"),
    # Translators: A guess with three of a letter, and an answer with one.
    "one_copy": gettext_lazy("eerie pearl"),
    # Translators: A guess with three of a letter, and an answer with two.
    "two_copies": gettext_lazy("geese eaten"),
}


def _board(words: object) -> Board:
    """Its answer is the last word, which is played too. It is in the language of the page."""
    alphabet = LANGUAGES[first_language()].guessed_in
    moves = tuple(alphabet.fold(str(words)).split())
    return Board(moves[-1], moves, vocabulary=Vocabulary(alphabet))


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    part = request.htmx.target
    if part == "practice-board":
        return render(request, "solver/teaching/page.html#practice-move", _practice(request))
    chosen = request.GET.get("length", "")
    length = int(chosen) if chosen in map(str, LENGTHS) else request.visitor.player.length
    series = SeriesName.nearest(length, request.visitor.player.language)
    if part == "opener-result":
        return render(request, "solver/teaching/strategy.html#opener", _tested_opener(request))
    context = {**_practice(request), **_tested_opener(request), **_strategy(series)}
    first = _board(EXAMPLES["first_example"])
    context |= {
        "first_example": first.rows,
        "one_copy": _board(EXAMPLES["one_copy"]).rows[0],
        "two_copies": _board(EXAMPLES["two_copies"]).rows[0],
        "hinted": replace(first, moves=(first.moves[0], HINT)).rows,
        "word_counts": [
            (one.label, len(series_of(one.length, one.language).answers)) for one in SERIES_NAMES
        ],
    }
    return render(request, "solver/teaching/page.html", context)


def _lexicon(series: SeriesName) -> Lexicon:
    return shipped.review_lexicon(series.length, "game", series.language)


def _strategy(series: SeriesName) -> Context:
    facts = facts_of(series)
    with translation.override(series.language):
        words = [
            word for word in _board(POPULAR[series.length]).moves if word in _lexicon(series).index
        ]
    popular = sorted(
        (facts.opener(_lexicon(series), word) for word in words), key=attrgetter("rank")
    )
    openers = {opener.word.upper(): round(opener.mean_left) for opener in popular}
    heat = [
        (letter, [(share, min(HEAT_LEVELS - 1, int(share * 25 + 0.5))) for share in shares])
        for letter, shares in facts.by_place
    ]
    return {
        "facts": facts,
        "lengths": series.at_each_length,
        "opener_bars": bars(openers),
        "heat": [heat[: len(heat) // 2], heat[len(heat) // 2 :]],
    }


def _tested_opener(request: Request) -> Context:
    typed = request.GET.get("opener", "").strip()
    if not typed:
        return {}
    language = LANGUAGES[request.visitor.player.language]
    word = language.guessed_in.fold(typed[:LONGEST_TYPED])
    series = SeriesName.nearest(
        len(word) if len(word) in LENGTHS else DEFAULT_LENGTH, language.code
    )
    try:
        if (
            word := clean_word(typed, series.length, language.guessed_in)
        ) not in language.dictionary:
            raise RefusedError(
                Sentence("not_in_dictionary", "{word} isn’t in the dictionary.", word=word.upper())
            )
    except RefusedError as refusal:
        return {"typed_opener": typed, "opener_error": str(refusal)}
    facts = facts_of(series)
    tested = facts.opener(_lexicon(series), word)
    return {"typed_opener": typed, "tested": tested, "tested_among": facts}


def _practice(request: Request) -> Context:
    """A board whose moves are in the query, so trying it stores nothing."""
    board, problem = replace(_board(EXAMPLES["one_copy"]), moves=()), ""
    moves = [*request.GET.getlist("tried")[:TRIES], *request.GET.getlist("try")[:1]]
    try:
        for move in [] if "restart" in request.GET else moves:
            board = board.guess(move)
    except RefusedError as refusal:
        problem = str(refusal)
    last = board.rows[-1] if board.rows and not problem else None
    return {
        "practice": board,
        "practice_blank": [Tile()] * len(board.answer) if board.state is State.OPEN else None,
        "practice_typed": request.GET.get("try", "") if problem else "",
        "practice_problem": problem,
        "practice_said": f"{read_out(last)} {explain_spare_copy(last)}" if last else "",
    }
