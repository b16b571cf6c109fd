"""What every game on the site does with a board: show it, and take the moves made on it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from http import HTTPStatus
from typing import Any, Generic

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from game import play, sharing
from game.meanings import meaning_of
from game.narration import MARK_NAMES, MarkNames, read_out
from game.rounds import R
from game.rules import BaseBoard, RefusedError
from game.scoring import Tile
from game.visitors import Request
from game.words import Puzzle

Context = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    """What became of a move, if one was made."""

    status: HTTPStatus = HTTPStatus.OK
    accepted: bool = False
    message: str = ""
    typed: str = ""


class Table(Generic[R]):
    """A game supplies its round model, its templates and the context that only it needs."""

    game: type[R]
    lengths: tuple[int, ...]
    page_template: str
    move_template: str
    mark_names: MarkNames = MARK_NAMES
    cost_of_giving_up: str

    def board_context(self, request: Request, played: R) -> Context:
        """For the parts that every move changes. It must not query: it is on a guess's path."""
        raise NotImplementedError

    def page_context(self, request: Request, played: R) -> Context:
        """For the rest of the page, and the end panel."""
        raise NotImplementedError

    def read_extras(self, request: Request, played: R) -> None:
        """Take what a request says about an open round, beyond the move itself."""

    def query(self, played: R) -> str:
        """What the board's own links must carry, such as `?challenge=…`."""
        return ""

    def actions(self) -> dict[str, Callable[..., HttpResponse]]:
        """The views under a board's address."""
        return {
            "guess": require_POST(self.guess),
            "give-up": require_http_methods(["GET", "POST"])(self.give_up),
            "again": require_POST(self.again),
        }

    def show(
        self, request: Request, puzzle: Puzzle, outcome: Outcome | None = None
    ) -> HttpResponse:
        played = play.current_round(self.game, request.visitor.player, puzzle)
        if played.is_open:
            self.read_extras(request, played)
        return self.render(request, played, outcome or Outcome())

    def guess(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        typed = request.POST.get("guess", "")
        return self.move(request, puzzle, lambda played: played.board.guess(typed))

    def move(
        self, request: Request, puzzle: Puzzle, rule: Callable[[R], BaseBoard]
    ) -> HttpResponse:
        def rule_with_extras(played: R) -> BaseBoard:
            self.read_extras(request, played)
            return rule(played)

        typed, row = request.POST.get("guess", "").strip()[:40], request.POST.get("row", "").strip()
        seen = int(row) if row.isdecimal() and len(row) < 6 else None
        try:
            with request.visitor.acting() as player:
                played = play.move(self.game, player, puzzle, seen, rule_with_extras)
        except RefusedError as refusal:
            outcome = Outcome(HTTPStatus.UNPROCESSABLE_ENTITY, message=str(refusal), typed=typed)
            if request.htmx:
                context = {"outcome": outcome}
                return render(request, "game/partials/message.html", context, status=outcome.status)
            return self.show(request, puzzle, outcome)
        except play.StaleError:
            message = "This board had moved on, so here it is as it stands. No try was spent."
            return self.show(request, puzzle, Outcome(HTTPStatus.CONFLICT, False, message, typed))
        return self._accept(request, played)

    def give_up(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        """A GET asks first, for browsers that can't open the dialog."""
        if request.method == "GET":
            context = {**self.game_context(puzzle.length), "board_url": self.game.url_of(puzzle)}
            return render(request, "game/give_up.html", context)
        try:
            with request.visitor.acting() as player:
                played = play.give_up(self.game, player, puzzle)
        except play.StaleError:
            return self._go_to(request, puzzle)
        self.read_extras(request, played)
        return self._accept(request, played)

    def again(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        with request.visitor.acting() as player:
            play.begin(self.game, player, puzzle)
        return self._go_to(request, puzzle)

    def game_context(self, length: int) -> Context:
        return {
            "routes": self.game.routes,
            "game_title": self.game.title,
            "cost_of_giving_up": self.cost_of_giving_up,
            "length": length,
            "lengths": self.lengths,
            "last_number": len(self.game.series(length).answers),
        }

    def render(self, request: Request, played: R, outcome: Outcome) -> HttpResponse:
        board = played.board
        # The answer is withheld here, so no template can leak it: they get no round in play.
        context: Context = {
            "outcome": outcome,
            "typed": "" if outcome.typed.lower() in played.moves else outcome.typed,
            "puzzle": played.puzzle,
            "board_url": played.get_absolute_url(),
            "query": self.query(played),
            "state": played.state,
            "tries": played.tries,
            "counts": played.counts,
            "elapsed": played.elapsed,
            "running": played.is_open and played.started_at is not None,
            "rows": board.rows,
            "blank": [Tile()] * played.length,
            "known": board.known,
            "mark_names": self.mark_names,
            "layout": played.player.keyboard,
            **self.board_context(request, played),
        }
        if outcome.accepted and board.rows and not played.gave_up:
            context["fresh"] = board.rows[-1]
            context["announcement"] = read_out(board.rows[-1], self.mark_names)
        context["whole"] = played.is_finished or not outcome.accepted
        if played.is_finished:
            context |= {
                "finished": played,
                "meaning": meaning_of(played.answer),
                "next_daily_in": time_to_midnight(),
            }
        if context["whole"]:
            context |= self.game_context(played.length) | self.page_context(request, played)
            if played.is_open and not played.counts:
                earlier = self.game.objects.of(played.player).filter(
                    length=played.length, number=played.number
                )
                context["earlier"] = earlier.finished().first()
            context["word_link"] = sharing.word_link(request, played)
        template = self.move_template if request.htmx else self.page_template
        return render(request, template, context, status=outcome.status)

    def _accept(self, request: Request, played: R) -> HttpResponse:
        if played.is_finished:
            request.visitor.renew_session()
        if request.htmx:
            return self.render(request, played, Outcome(accepted=True))
        return redirect(played.get_absolute_url() + self.query(played))

    def _go_to(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        url = self.game.url_of(puzzle)
        return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def time_to_midnight() -> timedelta:
    tomorrow = timezone.localdate() + timedelta(days=1)
    return timezone.make_aware(datetime.combine(tomorrow, time())) - timezone.now()
