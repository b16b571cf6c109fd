from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.http import require_http_methods

from game import dealing, play
from game.forms import PreferencesForm
from game.models import Round
from game.stats.models import LENGTH_CHOICES, Layout, Player, Theme
from game.visitors import Request, safe_next

PAGES_BY_LENGTH = ("game:day", "game:daily", "game:archive", "game:stats", "game:history")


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
            {**context, "error": form.first_error(), "typed_name": form.data.get("display_name")},
            status=status,
        )
    with request.visitor.acting() as player:
        form.apply_to(player)
    back = safe_next(request) or "/"
    if "display_name" in form.cleaned_data:
        messages.info(request, f"Friends now see you as “{player.display_name or 'A friend'}”.")
    if "hard" in form.cleaned_data:
        # A board adds a caveat to a message with this tag, if its own round keeps the other mode.
        message = f"Hard mode is {'on' if player.hard else 'off'}."
        messages.info(request, message, extra_tags="mode")
    return redirect(_at_new_length(player, back) if "length" in form.cleaned_data else back)


def _at_new_length(player: Player, back: str) -> str:
    """The same day, month or page if there is one, and otherwise a word of the new length."""
    try:
        match = resolve(urlsplit(back).path)
    except Resolver404:
        match = None
    if match and match.view_name in PAGES_BY_LENGTH:
        return reverse(match.view_name, kwargs=match.kwargs | {"length": player.length})
    # Beginning it makes it the latest open round, which is the one that the front page shows.
    puzzle = dealing.resume_or_deal(Round, player, player.length, any_length=False)
    played = play.begin(Round, player, puzzle)
    return back if match and match.view_name == "game:preferences" else played.get_absolute_url()
