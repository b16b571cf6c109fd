"""The site's four sections, which every page's header has."""

from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from game.choices import DEFAULT_LENGTH
from game.players.models import AntiwordleRules
from game.stats.models import Statistics
from game.views import record
from game.web.addresses import route_of
from game.words.series import SeriesName
from solver.antiplay import display as antiplay

register = template.Library()

# Where a page belongs that is no section's own link: by its route, or else by its namespace.
_ELSEWHERE = {
    "play": ("game", "antiplay"),
    "together": ("groups", "custom", "races", "join"),
    "solvers": ("solver", "coach"),
    "you": ("carried", "devices", "signup", "import", "password_change", "change_email"),
}


def _link(label: str, route: str, *arguments: object, url: str = "") -> dict[str, str]:
    return {"label": label, "route": route, "url": url or reverse(route, args=arguments)}


@register.simple_tag
def rule_sets() -> list[tuple[str, Any]]:
    return AntiwordleRules.choices


@register.simple_tag(takes_context=True)
def shown_series(context: template.Context) -> SeriesName:
    player = context.get("player")
    return context.get("series") or (player.series if player else SeriesName(DEFAULT_LENGTH))


@register.simple_tag(takes_context=True)
def sections(context: template.Context) -> list[dict[str, object]]:
    """Its links lead on in the series that is on screen. An error page may have no player."""
    player, request = context.get("player"), context.get("request")
    series = shown_series(context)
    own = record.statistics_url(Statistics.of(player, series)) if player else ""
    own_anti = antiplay.statistics_url(player, player.antiwordle_rules) if player else ""
    links = {
        "play": [
            _link("Word Guess", "game:home"),
            _link("Antiwordle", "antiplay:home"),
            _link(_("Daily archive"), "game:archive", series),
            _link(_("Open rounds"), "game:open"),
            _link(_("How to play"), "solver:how-to-play"),
        ],
        "together": [
            _link(_("Race"), "races:new"),
            _link(_("Groups"), "groups:own"),
            _link(_("Your own words"), "custom:own"),
        ],
        "solvers": [
            _link(_("Wordle solver"), "solver:wordle"),
            _link(_("Antiwordle solver"), "solver:antiwordle"),
            _link(_("Review a game"), "coach:review"),
        ],
        "you": [
            _link(_("Statistics"), "game:stats", url=own),
            _link(_("Progress"), "coach:progress", series),
            _link(_("History"), "game:history", series),
            _link(_("Antiwordle statistics"), "antiplay:stats", url=own_anti),
            _link(_("Preferences"), "game:preferences", url=context.get("preferences_url") or ""),
            _link(_("Account and data"), "account"),
        ],
    }
    if not settings.PLAY_TOGETHER:
        del links["together"]
    names = {"play": _("Play"), "together": _("Together"), "solvers": _("Solvers"), "you": _("You")}
    route = route_of(request) if request else ""
    linked = [name for name in links if route in {link["route"] for link in links[name]}]
    around = [name for name in links if route.partition(":")[0] in _ELSEWHERE[name]]
    current = next(iter(linked + around), "")
    return [
        {"name": names[name], "is_current": name == current, "links": links[name], "route": route}
        for name in links
    ]
