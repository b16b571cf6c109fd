"""A board: the moves that are made on it, and the reply to each.

A game's routes pass these views its `Game`. Word sets have their own moves, and the same replies.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from http import HTTPStatus
from typing import Any, Generic

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from game.errors import RefusedError, StaleError
from game.models import Round
from game.players.models import Player
from game.players.visitors import Request
from game.rounds import play
from game.rounds.models import A, AnyRound, R
from game.rules.board import HINT, LONGEST_TYPED, BaseBoard
from game.rules.narration import read_out
from game.sharing import invitations
from game.web.serial import one_move_at_a_time
from game.words.languages import LANGUAGES
from game.words.meanings import meanings_of
from game.words.series import NotOutYetError, Puzzle, SeriesName

Context = dict[str, Any]
MOVED_ON = gettext_lazy("This board had changed, and is now up to date. No try was spent.")


@dataclass(frozen=True)
class Game(Generic[A]):
    model: type[A]
    # Its page, whose `move` partial is all that a move swaps.
    template: str
    # What the template needs of a round. The last argument is `redraws_board`.
    context: Callable[[Request, A, bool], Context]


@dataclass(frozen=True)
class Outcome:
    """What became of a move, if one was made."""

    status: HTTPStatus = HTTPStatus.OK
    accepted: bool = False
    message: str = ""
    code: str = ""
    typed: str = ""


NO_MOVE = Outcome()


@require_POST
def guess(request: Request, game: Game[R], **address: Any) -> HttpResponse:
    find = partial(load, request, game, puzzle_at(request, game, **address))
    typed = request.POST.get("guess", "")
    return move(
        request, game, request.visitor.player, find, lambda played: played.board.guess(typed)
    )


@require_http_methods(["GET", "POST"])
def hint(request: Request, game: Game[Round], **address: Any) -> HttpResponse:
    find = partial(load, request, game, puzzle_at(request, game, **address))
    if request.method == "GET":
        return ask_first(request, game, find(), "game/hint.html")
    return move(request, game, request.visitor.player, find, lambda played: played.board.hint())


@require_http_methods(["GET", "POST"])
def give_up(request: Request, game: Game[R], **address: Any) -> HttpResponse:
    find = partial(load, request, game, puzzle_at(request, game, **address))
    return end_round(request, game, request.visitor.player, find)


@one_move_at_a_time()
def move(
    request: Request,
    game: Game[A],
    player: Player,
    find: Callable[[], A],
    rule: Callable[[A], BaseBoard],
) -> HttpResponse:
    """`find` loads the round: once the player is locked, and afresh after a rollback."""
    try:
        with request.visitor.acting(), play.holding(player):
            played = find()
            play.move(played, _row_seen(request), rule)
    except (RefusedError, StaleError) as fault:
        return _refuse(request, game, find(), fault)
    return _accept(request, game, played)


def end_round(
    request: Request, game: Game[A], player: Player, find: Callable[[], A]
) -> HttpResponse:
    if request.method == "GET":
        return ask_first(request, game, find(), "game/give_up.html")
    try:
        with request.visitor.acting(), play.holding(player):
            play.give_up(played := find())
    except StaleError:
        return go_to(request, find())
    return _accept(request, game, played)


def puzzle_at(
    request: Request,
    game: Game[R],
    series: SeriesName | None = None,
    number: int = 0,
    day: date | None = None,
) -> Puzzle:
    """A daily that is begun stays open if the date steps back, as it can on a flight."""
    words = game.model.series(series or game.model.series_names[0])
    today = timezone.localdate()
    try:
        return words.by_day(day, today) if day else words.by_number(number, today)
    except NotOutYetError as early:
        if game.model.objects.of(request.visitor.player).filter(day=day, **early.puzzle.key):
            return early.puzzle
        raise


def load(request: Request, game: Game[R], puzzle: Puzzle) -> R:
    played = play.current_round(game.model, request.visitor.player, puzzle)
    return invitations.with_challenge(request, played)


def _row_seen(request: Request) -> int | None:
    """How many tries the board had when the player made their move."""
    row = request.POST.get("row", "").strip()
    return int(row) if row.isdecimal() and len(row) < 6 else None


def _accept(request: Request, game: Game[A], played: A) -> HttpResponse:
    if request.htmx:
        return show(request, game, played, Outcome(accepted=True))
    return redirect(played.get_absolute_url() + invitations.query(played))


def _refuse(
    request: Request, game: Game[A], played: A, fault: RefusedError | StaleError
) -> HttpResponse:
    typed, row = request.POST.get("guess", "").strip()[:LONGEST_TYPED], _row_seen(request)
    if isinstance(fault, StaleError):
        sent = played.board.vocabulary.alphabet.fold(typed) or HINT  # A hint posts no guess.
        is_repeat = row is not None and played.moves[row : row + 1] == [sent]
        outcome = Outcome(
            HTTPStatus.CONFLICT,
            message="" if is_repeat else str(MOVED_ON),
            code="moved_on",
            typed=typed,
        )
        return show(request, game, played, outcome)
    outcome = Outcome(
        HTTPStatus.UNPROCESSABLE_ENTITY,
        message=str(fault),
        code=fault.code,
        typed=typed,
    )
    if request.htmx:
        context = {"outcome": outcome}
        return render(request, "game/table.html#message", context, status=outcome.status)
    return show(request, game, played, outcome)


def go_to(request: Request, played: AnyRound) -> HttpResponse:
    url = played.get_absolute_url()
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def ask_first(request: Request, game: Game[A], played: A, template: str) -> HttpResponse:
    """A dialog's question as a page, for browsers that can't open the dialog."""
    context = _context(request, game, played, NO_MOVE)
    return render(request, template, context | {"keeps_address": False})


def show(request: Request, game: Game[A], played: A, outcome: Outcome = NO_MOVE) -> HttpResponse:
    template = f"{game.template}#move" if request.htmx else game.template
    context = _context(request, game, played, outcome)
    return render(request, template, context, status=outcome.status)


def _context(request: Request, game: Game[A], played: A, outcome: Outcome) -> Context:
    """A template gets no round in play, so none can leak an answer."""
    redraws_board = played.is_finished or not outcome.accepted  # Or else one row is added.
    board = played.board
    context: Context = {
        "outcome": outcome,
        "redraws_board": redraws_board,
        "finished": played if played.is_finished else None,
        "typed": ""
        if board.vocabulary.alphabet.fold(outcome.typed) in played.moves
        else outcome.typed,
        "routes": played.routes,
        "game_title": played.title,
        "puzzle": played.puzzle,
        "board_url": played.get_absolute_url(),
        "query": invitations.query(played),
        "state": played.state,
        "tries": played.tries,
        "counts": played.counts,
        "time": played.time,
        "shows_clock": played.player.clock,
        "running": played.is_open and played.started_at is not None,
        "known": lambda: board.known,  # Only if the keyboard is drawn.
        "mark_names": played.mark_names,
        "layout": played.player.layout_for(played.word_language),
        "alphabet": LANGUAGES[played.word_language].guessed_in,
    }
    if played.is_finished:
        context |= about_an_answer(played.spelling, played.word_language)
        context |= {"is_sharing": "share" in request.GET, "is_page": not request.htmx}
    context |= game.context(request, played, redraws_board)
    if outcome.accepted and board.rows and not played.gave_up:
        context["fresh"] = board.rows[-1]
        context["announcement"] = read_out(board.rows[-1], context["mark_names"])
    return context


def about_an_answer(spelling: str, language: str) -> Context:
    """Its meanings if they are shipped, and otherwise where to look it up."""
    alphabet, entry_url = LANGUAGES[language].alphabet, LANGUAGES[language].entry_url(spelling)
    meanings = [] if entry_url else meanings_of(alphabet.fold(spelling))
    return {"shown_answer": alphabet.shown(spelling), "meanings": meanings, "entry_url": entry_url}
