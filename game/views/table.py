"""What every game on the site does with a board: show it, and take the moves made on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from http import HTTPStatus
from typing import Any, Generic

from django.http import HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from game.players.visitors import Request
from game.released.routes import BoardActions
from game.rounds import play
from game.rounds.models import A
from game.rounds.turns import in_turn
from game.rules import HINT, LONGEST_TYPED, TRIES, BaseBoard, RefusedError
from game.rules.alphabets import PLAIN
from game.rules.narration import MARK_NAMES, MarkNames, read_out
from game.stats.models import Player
from game.words import AnyPuzzle
from game.words.meanings import meanings_of

Context = dict[str, Any]
View = Callable[..., HttpResponse]
MOVED_ON = "This board had moved on, so here it is as it stands. No try was spent."


@dataclass(frozen=True)
class Outcome:
    """What became of a move, if one was made."""

    status: HTTPStatus = HTTPStatus.OK
    accepted: bool = False
    message: str = ""
    typed: str = ""


def board_view(*methods: str) -> Callable[[View], View]:
    """Marks a table's method as a view under a board's address, and hands it that puzzle."""

    def decorate(method: View) -> View:
        @wraps(method)
        def view(
            table: "Table[Any]", request: Request, puzzle: AnyPuzzle | None = None, **address: Any
        ) -> HttpResponse:
            if request.method not in methods:
                return HttpResponseNotAllowed(methods)
            return method(table, request, puzzle or table.puzzle_for(request, address))

        return view

    return decorate


class Table(Generic[A]):
    """One game's board views. As with a ModelAdmin, the routes lead to one instance's methods.

    A game supplies its round model, its templates and the context that only it needs.
    """

    game: type[A]
    page_template: str
    move_template: str
    mark_names: MarkNames = MARK_NAMES
    cost_of_giving_up: str
    actions = BoardActions.actions  # A released name.

    def puzzle_at(self, **address: Any) -> AnyPuzzle:
        """The puzzle that a route's arguments name."""
        raise NotImplementedError

    def puzzle_for(self, request: Request, address: dict[str, Any]) -> AnyPuzzle:
        """The same, for this player."""
        return self.puzzle_at(**address)

    def board_context(self, request: Request, played: A) -> Context:
        """For the parts that every move changes. It must not query: it is on a guess's path."""
        raise NotImplementedError

    def blank_rows(self, played: A) -> list[str]:
        """The rows still to play, each as its given letters, such as `_o___`."""
        return ["_" * played.length] * (TRIES - played.tries)

    def page_context(self, request: Request, played: A) -> Context:
        """For the rest of the page, and the end panel."""
        return self.game_context(played.length)

    def game_context(self, length: int) -> Context:
        return {
            "routes": self.game.routes,
            "game_title": self.game.title,
            "cost_of_giving_up": self.cost_of_giving_up,
            "length": length,
        }

    def streak_at_stake(self, played: A) -> int:
        """The days of the streak that would end if this round were given up."""
        return 0

    def read_extras(self, request: Request, played: A) -> None:
        """Take what a request says about a round, beyond the move itself. Only `load` calls it."""

    def load(self, request: Request, puzzle: AnyPuzzle, find: Callable[..., A] | None = None) -> A:
        """The round that this request is about: by default, the puzzle's current one."""
        played = (find or play.current_round)(self.game, request.visitor.player, puzzle)
        self.read_extras(request, played)
        return played

    def holder(self, request: Request, puzzle: AnyPuzzle) -> Player:
        """Whose record has the round."""
        return request.visitor.player

    def query(self, played: A) -> str:
        """What the board's own links must carry, such as `?challenge=…`."""
        return ""

    @board_view("GET", "HEAD")
    def board(self, request: Request, puzzle: AnyPuzzle) -> HttpResponse:
        return self.show(request, puzzle)

    @board_view("POST")
    def guess(self, request: Request, puzzle: AnyPuzzle) -> HttpResponse:
        typed = request.POST.get("guess", "")
        return self.move(request, puzzle, lambda played: played.board.guess(typed))

    @board_view("GET", "POST")
    def give_up(self, request: Request, puzzle: AnyPuzzle) -> HttpResponse:
        """A GET asks first, for browsers that can't open the dialog."""
        load = partial(self.load, request, puzzle)
        if request.method == "GET":
            return self.ask_first(request, load(), "game/give_up.html")
        try:
            with request.visitor.acting():
                played = play.give_up(self.game, self.holder(request, puzzle), puzzle, load)
        except play.StaleError:
            return self._go_to(request, load())
        return self._accept(request, played)

    @board_view("POST")
    def again(self, request: Request, puzzle: AnyPuzzle) -> HttpResponse:
        with request.visitor.acting() as player:
            played = play.begin(self.game, player, puzzle)
        return self._go_to(request, played)

    def ask_first(self, request: Request, played: A, template: str) -> HttpResponse:
        """A dialog's question, as a page."""
        context = self.game_context(played.length) | {
            "board_url": played.get_absolute_url(),
            "query": self.query(played),
            "tries": played.tries,
            "counts": played.counts,
            "streak_at_stake": self.streak_at_stake(played),
        }
        return render(request, template, context)

    def show(
        self, request: Request, puzzle: AnyPuzzle, outcome: Outcome | None = None
    ) -> HttpResponse:
        return self.render(request, self.load(request, puzzle), outcome or Outcome())

    def move(
        self, request: Request, puzzle: AnyPuzzle, rule: Callable[[A], BaseBoard]
    ) -> HttpResponse:
        load = partial(self.load, request, puzzle)
        typed, row = (
            request.POST.get("guess", "").strip()[:LONGEST_TYPED],
            request.POST.get("row", "").strip(),
        )
        seen = int(row) if row.isdecimal() and len(row) < 6 else None
        try:
            with in_turn():
                with request.visitor.acting():
                    player = self.holder(request, puzzle)
                    played = play.move(self.game, player, puzzle, seen, rule, load)
                return self._accept(request, played)
        except RefusedError as refusal:
            outcome = Outcome(HTTPStatus.UNPROCESSABLE_ENTITY, message=str(refusal), typed=typed)
            if request.htmx:
                context = {"outcome": outcome}
                return render(request, "game/table.html#message", context, status=outcome.status)
            return self.show(request, puzzle, outcome)
        except play.StaleError:
            played, sent = load(), typed.lower() or HINT
            is_repeat = seen is not None and played.moves[seen : seen + 1] == [sent]
            message = "" if is_repeat else MOVED_ON
            return self.render(request, played, Outcome(HTTPStatus.CONFLICT, False, message, typed))

    def render(self, request: Request, played: A, outcome: Outcome) -> HttpResponse:
        board = played.board
        # The answer is withheld here, so no template can leak it: they get no round in play.
        context: Context = {
            "outcome": outcome,
            "finished": None,  # A template is slow to find that a name is missing.
            "typed": "" if outcome.typed.lower() in played.moves else outcome.typed,
            "puzzle": played.puzzle,
            "board_url": played.get_absolute_url(),
            "query": self.query(played),
            "state": played.state,
            "tries": played.tries,
            "counts": played.counts,
            "elapsed": played.elapsed,
            "shows_clock": played.player.clock,
            "running": played.is_open and played.started_at is not None,
            "rows": [*board.rows, *self.blank_rows(played)],
            "known": lambda: board.known,  # Only if the keyboard is drawn.
            "mark_names": self.mark_names,
            "layout": played.player.keyboard,
            "alphabet": PLAIN,
            **self.board_context(request, played),
        }
        if outcome.accepted and board.rows and not played.gave_up:
            context["fresh"] = board.rows[-1]
            context["announcement"] = read_out(board.rows[-1], self.mark_names)
        context["whole"] = played.is_finished or not outcome.accepted
        if played.is_finished:
            context |= {"finished": played, "meanings": meanings_of(played.answer)}
            context["shown_answer"] = played.answer.upper()
            context |= {"is_sharing": "share" in request.GET, "is_page": not request.htmx}
        if context["whole"]:
            context |= self.page_context(request, played)
        template = self.move_template if request.htmx else self.page_template
        return render(request, template, context, status=outcome.status)

    def _accept(self, request: Request, played: A) -> HttpResponse:
        if request.htmx:
            return self.render(request, played, Outcome(accepted=True))
        return redirect(played.get_absolute_url() + self.query(played))

    def _go_to(self, request: Request, played: A) -> HttpResponse:
        url = played.get_absolute_url()
        return HttpResponseClientRedirect(url) if request.htmx else redirect(url)
