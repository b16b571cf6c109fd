from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve
from django.views.decorators.http import require_http_methods

from game import dealing, play
from game.forms import PreferencesForm
from game.models import Round
from game.stats.models import LENGTH_CHOICES, Layout, Theme
from game.visitors import Request, safe_next


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: Request) -> HttpResponse:
    context = {"lengths": LENGTH_CHOICES, "themes": Theme.choices, "layouts": Layout.choices}
    if request.method != "POST":
        return render(request, "game/preferences.html", context)
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        return render(
            request,
            "game/preferences.html",
            {**context, "error": form.first_error()},
            status=status,
        )
    with request.visitor.acting() as player:
        form.apply_to(player)
    back = safe_next(request) or "/"
    if "hard" in form.cleaned_data:
        _announce_mode(request)
    if "length" not in form.cleaned_data or _route(back) == "game:preferences":
        return redirect(back)
    if _route(back) in ("game:daily", "game:day"):
        return redirect("game:daily")
    puzzle = dealing.resume_or_deal(Round, player, player.length, any_length=False)
    play.begin(Round, player, puzzle)
    return redirect(Round.url_of(puzzle))


def _announce_mode(request: Request) -> None:
    player = request.visitor.player
    message = f"Hard mode is {'on' if player.hard else 'off'}."
    under_way = Round.objects.of(player).open().filter(started_at__isnull=False)
    if under_way.exclude(hard=player.hard).exists():
        message += " It applies from the next word: a round keeps the mode of its first move."
    messages.info(request, message)


def _route(url: str) -> str:
    try:
        return resolve(urlsplit(url).path).view_name
    except Resolver404:
        return ""
