"""The review of a round played here, or of any game, and trying one again."""

from dataclasses import replace
from http import HTTPStatus

from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.errors import RefusedError
from game.groups import times
from game.models import Round
from game.pasted.headings import WORDLE, Heading
from game.players.visitors import Request
from game.rounds import crowd
from game.rules.board import HINT, TRIES, State
from game.rules.narration import read_out
from game.rules.scoring import Tile
from game.sharing.watching import masked, seen_rows
from game.views.board import Context
from game.views.record import links_at, own_round
from game.web.addresses import absolute_url
from game.words.languages import LANGUAGE_CHOICES, LANGUAGES
from game.words.series import SeriesName, series_of
from solver.advice.games import AnswerNeededError, Game, read_game
from solver.advice.question import MARK_NAMES
from solver.advice.reviews import summary_of
from solver.coach import grading, records
from solver.site.searches import review_of
from solver.wordle.review import SOUND


@require_safe
def round_review(request: Request, pk: int) -> HttpResponse:
    played = own_round(request, Round, pk)
    context = {
        "played": played,
        "is_graded": grading.current_grade(played),
        "openers": crowd.openers(played),
    }
    return render(
        request, "coach/review.html", _review_context(request, grading.game_of(played)) | context
    )


@require_POST
def keep_grade(request: Request, pk: int) -> HttpResponse:
    """A review's page asks for this, because a GET writes no row."""
    played = own_round(request, Round, pk)
    grading.store(request.visitor.player, played, review_of(request, grading.game_of(played)))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_safe
def any_review(request: Request) -> HttpResponse:
    query = request.GET
    if {"lost", "edit"} & query.keys() or not {"game", "guesses"} & query.keys():
        return _form(request, typed_in(query) | {"lost": "lost" in query})
    try:
        game = _game_asked_for(request)
    except RefusedError as refusal:
        return refuse(request, refusal, **typed_in(query))
    context = _review_context(request, game)
    kept = records.twin_of(game, records.near(request.visitor.player, [game]))
    context["is_kept"] = kept and kept.game == game
    if "game" not in query:  # A link to a review may be anyone's game.
        context |= {"as_typed": canonical(game), "may_be_kept": not records.objection(game)}
    return render(request, "coach/review.html", context)


@require_safe
def review_api(request: Request) -> HttpResponse:
    try:
        game = _game_asked_for(request)
    except RefusedError as refusal:
        return JsonResponse(
            {"error": refusal.english, "code": refusal.code}, status=HTTPStatus.BAD_REQUEST
        )
    return JsonResponse(summary_of(game, review_of(request, game)))


@require_safe
def retry(request: Request) -> HttpResponse:
    """A board whose moves are in its address, so that nothing is stored, and nothing counts."""
    try:
        game = Game.from_code(request.GET.get("game", ""))
    except RefusedError as refusal:
        return refuse(request, refusal)
    typed, problem = request.GET.get("guess"), ""
    if typed is not None:
        try:
            game = replace(game, moves=game.board.guess(typed).moves)
        except RefusedError as refusal:
            problem = str(refusal)
    board = game.board
    context = {
        "code": game.code,
        "board": board,
        "rows": seen_rows(board.rows, with_letters=True, language=game.language),
        "answer": "" if board.state is State.OPEN else _spelled_answer(game),
        "blanks": [[Tile()] * len(game.answer)]
        * (board.tries_left if board.state is State.OPEN else 0),
        "said": read_out(board.rows[-1]) if typed and not problem else "",
        "typed": typed if problem else "",
        "problem": problem,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if problem else HTTPStatus.OK
    return render(request, "coach/retry.html", context, status=status)


def typed_in(sent: QueryDict) -> Context:
    """A group's own form calls the guesses `text`."""
    return {
        "guesses": sent.get("guesses") or sent.get("text", ""),
        "answer": sent.get("answer", ""),
        "hard": sent.get("hard", "").strip().lower() == "on",
        "pool": sent.get("pool", ""),
        "language": sent.get("language", ""),
    }


def canonical(game: Game) -> dict[str, str]:
    """The fields that give this game again, and nothing else that was pasted."""
    won = game.answer in game.moves
    heading = Heading(WORDLE, game.number, len(game.moves), won, game.hard)
    lines = [str(heading)] * (game.number is not None) + [" ".join(game.moves)]
    fields = {
        "guesses": "\n".join(lines),
        "answer": game.answer * (not won),
        "hard": "on" * game.hard,
        "pool": game.pool * (game.pool != "common"),
        "language": game.language * (game.language != "en"),
    }
    return {name: value for name, value in fields.items() if value}


def _game_asked_for(request: Request) -> Game:
    code = request.GET.get("game")
    return read_game(**typed_in(request.GET)) if code is None else Game.from_code(code)


def refuse(request: Request, refusal: RefusedError, **typed: object) -> HttpResponse:
    context = {"error": str(refusal), "lost": isinstance(refusal, AnswerNeededError), **typed}
    return _form(request, context, HTTPStatus.BAD_REQUEST)


def _form(request: Request, context: Context, status: int = HTTPStatus.OK) -> HttpResponse:
    groups = [seat.group.name for seat in times.own_seats(request.visitor.player)]
    # Without one, the guesses were read as English.
    usual = "en" if context.get("guesses") else request.visitor.player.language
    context |= {"language": context.get("language") or usual, "languages": LANGUAGE_CHOICES}
    return render(request, "coach/any_game.html", context | {"groups": groups}, status=status)


def _spelled_answer(game: Game) -> str:
    """With its accents, if it is one of the site's."""
    series = series_of(len(game.answer), game.language)
    if game.answer not in series.answers:
        return masked(game.answer, game.language)
    return series.spellings[series.answers.index(game.answer)]


def _review_context(request: Request, game: Game) -> Context:
    review = review_of(request, game)
    rows = [
        {
            "entry": entry,
            "tiles": seen.tiles,
            "solver_word": masked(entry.solver_word, game.language),
            "habit": review.habits.get(index + 1),
            "is_solvers": game.moves[index] == entry.solver_word,
            "is_last_try": index == TRIES - 1,
            "retry_code": replace(game, moves=game.moves[:index]).code,
        }
        for index, (entry, seen) in enumerate(
            zip(
                review.rows,
                seen_rows(game.board.rows, with_letters=True, language=game.language),
                strict=True,
            )
        )
    ]
    lacking = [
        word
        for word in dict.fromkeys([*game.moves, game.answer])
        if word != HINT and word not in LANGUAGES[game.language].dictionary
    ]
    shown = [game.answer, *game.moves, *(row.word for row in review.line)]
    shown += [entry.solver_word for entry in review.rows]
    return links_at(SeriesName(len(game.answer), game.language)) | {
        "game": game,
        "answer": _spelled_answer(game),
        "won": game.board.state is State.WON,
        "review": review,
        "rows": rows,
        "sound": SOUND,
        "line": seen_rows(review.line, with_letters=True, language=game.language),
        "has_dots": any(masked(word, game.language) != word for word in shown),
        "is_cut_short": game.board.state is State.OPEN and review.judged,
        "lacking": [masked(word, game.language) for word in lacking],
        "mark_names": None if game.pool in ("game", "daily") else MARK_NAMES["wordle"],
        "link": absolute_url(request, reverse("coach:review", query={"game": game.code})),
    }
