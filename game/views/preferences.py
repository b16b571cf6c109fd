from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.forms import (
    CLOCK_CHOICES,
    DAILY_FIRST_CHOICES,
    KEYBOARD_CHOICES,
    PreferencesForm,
    interface_choices,
)
from game.models import Round
from game.players.models import LENGTH_CHOICES, AntiwordleRules, Player, Theme
from game.players.visitors import Request
from game.rounds import dealing, play
from game.rounds.querysets import KINDS
from game.sentences import say
from game.web.addresses import safe_next
from game.words.languages import LANGUAGE_CHOICES

PAGES_BY_SERIES = ("game:day", "game:daily", "game:archive", "game:stats", "game:history")


def preferences_url(back: str = "") -> str:
    """`back` is the board that the player leaves. The front page may not show it again."""
    return reverse("game:preferences", query={"back": back} if back else None)


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: Request) -> HttpResponse:
    board = safe_next(request, "back")
    context = {
        "lengths": LENGTH_CHOICES,
        "interfaces": interface_choices(),
        "themes": Theme.choices,
        "languages": LANGUAGE_CHOICES,
        "layouts": KEYBOARD_CHOICES,
        "openings": DAILY_FIRST_CHOICES,
        "clocks": CLOCK_CHOICES,
        "came_from": board,
        "own_url": preferences_url(board),
    }
    if request.method != "POST":
        return render(request, "game/preferences.html", context)
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        place = "name_error" if list(form.errors) == ["display_name"] else "error"
        context |= {place: form.first_error(), "typed_name": form.data.get("display_name", "")}
        return render(request, "game/preferences.html", context, status=status)
    with request.visitor.acting() as player:
        form.apply_to(player)
    player.speak()
    back = safe_next(request) or "/"
    if "display_name" in form.cleaned_data:
        name = player.display_name or _("A friend")
        messages.info(
            request,
            say("renamed", "Friends now see you as “{name}”.", name=name),
            extra_tags="name",
        )
    if "hard" in form.cleaned_data:
        # A board adds a caveat to a message with this tag, if its own round keeps the other mode.
        message = (
            say("hard_on", "Hard mode is on.")
            if player.hard
            else say("hard_off", "Hard mode is off.")
        )
        messages.info(request, message, extra_tags="mode")
    if "antiwordle_rules" in form.cleaned_data:
        rules = AntiwordleRules(player.antiwordle_rules).label
        messages.info(
            request, _("Antiwordle rules: {rules}.").format(rules=rules), extra_tags="rules"
        )
    is_new_series = form.cleaned_data.keys() & {"length", "language"}
    return redirect(_in_new_series(player, back) if is_new_series else back)


def _in_new_series(player: Player, back: str) -> str:
    """The same day, month or page if there is one, and otherwise a word of the new series."""
    match = is_valid_path(urlsplit(back).path)
    if match and match.view_name in PAGES_BY_SERIES:
        kind = QueryDict(urlsplit(back).query).get("kind", "")
        kept = {"kind": kind} if kind in KINDS else None
        return reverse(match.view_name, kwargs=match.kwargs | {"series": player.series}, query=kept)
    if match and match.view_name == "game:preferences":
        # Its way back led to a board of the old series.
        board = QueryDict(urlsplit(back).query).get("back", "")
        return preferences_url(_in_new_series(player, board if board.startswith("/daily/") else ""))
    # Beginning it makes it the latest open round, which is the one that the front page shows.
    puzzle = dealing.resume_or_deal(Round, player, player.series, any_series=False)
    return play.begin(Round, player, puzzle).get_absolute_url()
