"""The site's four sections, which every page's header has."""

from django import template
from django.conf import settings
from django.urls import reverse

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
    "Play": ("game", "antiplay"),
    "Together": ("groups", "custom", "races", "join"),
    "Solvers": ("solver", "coach"),
    "You": ("carried", "devices", "signup", "import", "password_change", "change_email"),
}


def _link(label: str, route: str, *arguments: object, url: str = "") -> dict[str, str]:
    return {"label": label, "route": route, "url": url or reverse(route, args=arguments)}


@register.simple_tag
def rule_sets() -> list[tuple[str, str]]:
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
        "Play": [
            _link("Word Guess", "game:home"),
            _link("Antiwordle", "antiplay:home"),
            _link("Daily archive", "game:archive", series),
            _link("Open rounds", "game:open"),
            _link("How to play", "solver:how-to-play"),
        ],
        "Together": [
            _link("Race", "races:new"),
            _link("Groups", "groups:own"),
            _link("Your own words", "custom:own"),
        ],
        "Solvers": [
            _link("Wordle solver", "solver:wordle"),
            _link("Antiwordle solver", "solver:antiwordle"),
            _link("Review a game", "coach:review"),
        ],
        "You": [
            _link("Statistics", "game:stats", url=own),
            _link("Progress", "coach:progress", series),
            _link("History", "game:history", series),
            _link("Antiwordle statistics", "antiplay:stats", url=own_anti),
            _link("Preferences", "game:preferences", url=context.get("preferences_url") or ""),
            _link("Account and data", "account"),
        ],
    }
    if not settings.PLAY_TOGETHER:
        del links["Together"]
    route = route_of(request) if request else ""
    linked = [name for name in links if route in {link["route"] for link in links[name]}]
    around = [name for name in links if route.partition(":")[0] in _ELSEWHERE[name]]
    current = next(iter(linked + around), "")
    return [
        {"name": name, "is_current": name == current, "links": links[name], "route": route}
        for name in links
    ]
