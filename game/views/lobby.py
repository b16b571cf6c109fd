"""The ways to reach a board in a game of numbered words."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from game.errors import NoSuchWordError
from game.models import Round
from game.players.visitors import Request
from game.rounds import crowd, days, dealing, play
from game.rounds.models import R
from game.sentences import say
from game.sharing import invitations, results
from game.sharing.replay import board_url
from game.stats.models import whole_percentage
from game.views import numbered
from game.views.board import Context, Game, go_to, load, puzzle_at, show
from game.views.forms import refused
from game.views.record import own_round
from game.web.charts import Bar
from game.words.languages import read_language
from game.words.series import NotOutYetError, Puzzle, SeriesName


@require_safe
def home(request: Request, game: Game[R]) -> HttpResponse:
    player, series = request.visitor.player, _series(request, game, request.GET.get("practice"))
    if "practice" in request.GET:
        puzzle = dealing.resume_practice(game.model, player, series)
        return _page(request, game, load(request, game, puzzle))
    if game.model is Round and (offered := invitations.pending_puzzle(request)):
        played = load(request, game, offered)
        if not played.started_at:
            return _page(request, game, played)
    for usual in numbered.series_to_open(game.model, player, series):
        played = load(request, game, _todays(game, usual))
        if played.is_open and played.counts:
            return _page(request, game, played)
    puzzle = dealing.resume_or_deal(game.model, player, series, any_series=True)
    return _page(request, game, load(request, game, puzzle))


@require_safe
def word(request: Request, game: Game[R], **address: Any) -> HttpResponse:
    return _page(request, game, load(request, game, puzzle_at(request, game, **address)))


@require_safe
def daily(
    request: Request, game: Game[R], series: SeriesName | None = None, day: date | None = None
) -> HttpResponse:
    """Once it is finished, it shows the result that counted."""
    series, day = series or _series(request, game), day or timezone.localdate()
    try:
        puzzle = puzzle_at(request, game, series, day=day)
    except NotOutYetError:
        if days.is_out_somewhere(day):
            return _too_early(request, game, series, day)
        raise
    played = play.first_result(game.model, request.visitor.player, puzzle)
    return _page(request, game, invitations.with_challenge(request, played))


def _too_early(request: Request, game: Game[R], series: SeriesName, day: date) -> HttpResponse:
    """For the link of a friend whose date is ahead."""
    context = numbered.game_context(game.model, series) | {
        "day": day,
        "heading": results.title_of_day(game.model.title, day),
        "todays_url": game.model.url_of(_todays(game, series)),
    }
    return invitations.remember(request, render(request, "game/too_early.html", context))


@require_safe
def old_round(request: Request, game: Game[R], pk: int) -> HttpResponse:
    played = own_round(request, game.model, pk)
    return _page(request, game, invitations.with_challenge(request, played))


@require_safe
def everyone(
    request: Request, game: Game[R], pk: int, chart_of: Callable[[Counter[int], R], list[Bar]]
) -> HttpResponse:
    """How the site's players did on a daily. Its end panel loads this afterwards."""
    played = own_round(request, game.model, pk)
    if not (scores := crowd.scores(played)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    chart = chart_of(scores, played)
    context: Context = {"players": scores.total(), "chart": chart}
    if crowd.finishers(played).filter(pk=pk).exists():
        points = played.variants[played.variant_name].points
        own = points(played.tries) if played.won else 0
        worse = sum(n for tries, n in scores.items() if (points(tries) if tries else 0) < own)
        context["better_than"] = whole_percentage(worse, scores.total())
    else:
        context |= {"chart": [bar._replace(is_marked=False) for bar in chart], "is_apart": True}
    return render(request, "game/ending.html#everyone", context)


@require_safe
def replay(request: Request, game: Game[R]) -> HttpResponse:
    typed, series = request.GET.get("number", ""), _series(request, game, request.GET.get("length"))
    try:
        return redirect(board_url(game.model, series, typed))
    except NoSuchWordError as error:
        context = numbered.game_context(game.model, series)
        context |= {"error": error, "typed_number": typed}
        return refused(request, "game/replay.html", context)


@require_POST
def new_word(request: Request, game: Game[R]) -> HttpResponse:
    series = _series(request, game, request.POST.get("length"), request.POST.get("language", ""))
    if "keep" in request.POST:
        messages.info(
            request,
            say(
                "kept_for_later", "Your word is kept for later. Find it under Play, in Open rounds."
            ),
        )
    with request.visitor.acting() as player:
        played = play.begin(game.model, player, dealing.deal(game.model, player, series))
    return go_to(request, played)


@require_POST
def again(request: Request, game: Game[R], **address: Any) -> HttpResponse:
    puzzle = puzzle_at(request, game, **address)
    with request.visitor.acting() as player:
        played = play.begin(game.model, player, puzzle)
    return go_to(request, played)


def _page(request: Request, game: Game[R], played: R) -> HttpResponse:
    is_challenged = invitations.check_link(request, played)
    response = show(request, game, played)
    if is_challenged and not played.started_at:
        invitations.remember(request, response)
    return response


def _series(
    request: Request, game: Game[R], chosen: str | None = None, language: str = ""
) -> SeriesName:
    """The one that is asked for, else the one that the player prefers, if the game has it."""
    offered, player = {str(one): one for one in game.model.series_names}, request.visitor.player
    series = offered.get(chosen or "", player.series)
    if language.strip():
        length = series.length if chosen else player.length
        series = SeriesName.nearest(length, read_language(language).code)
    return offered.get(str(series), game.model.series_names[0])


def _todays(game: Game[R], series: SeriesName) -> Puzzle:
    today = timezone.localdate()
    return game.model.series(series).by_day(today, today)
