"""Word Guess itself: what its board shows, with challenges and the player's record."""

from collections import Counter

from django.urls import reverse
from django.utils.translation import gettext as _

from game.models import Round, whole_streak
from game.players.visitors import Request
from game.rules.board import TRIES
from game.sentences import say
from game.sharing import challenges
from game.views import numbered, six_tries
from game.views.board import Context, Game
from game.views.preferences import preferences_url
from game.views.record import statistics_url, streak_here, wins_by_tries
from game.web.addresses import route_of
from game.web.charts import Bar, bars

INTRO_COOKIE = "seen_intro"


def _context(request: Request, played: Round, redraws_board: bool) -> Context:
    context = six_tries.context(played) | {"is_late": played.is_late}
    if played.day and played.is_open:
        context["shows_clock"] = played.player.clock_choice == "on"
    if not redraws_board:
        return context
    player, record, rival = played.player, played.statistics, played.rival()
    is_first_visit = not player.pk and INTRO_COOKIE not in request.COOKIES
    context |= numbered.context(request, played, whole_streak(player, record)) | {
        "cost_of_giving_up": say(
            "counts_as_a_loss", "You will see the word, and it counts as a loss."
        ),
        "new_word_fields": played.series_name.key,
        "record": record,
        "record_title": _("All your rounds: {series}").format(series=played.series_name.label),
        "recorded_streak": streak_here(player, record),
        "statistics_url": statistics_url(record),
        "asks_before_hint": played.day and played.counts and not played.hints,
        "rival": rival and challenges.rival_view(rival, with_letters=played.is_finished),
        "is_newcomer": is_first_visit and not request.visitor.absence(),
    }
    if not request.htmx and route_of(request) != "game:home":
        context["preview"] = challenges.preview(played, context["rival"])
    return context | _ending(request, played, rival) if played.is_finished else context


def _ending(request: Request, played: Round, rival: Round | None) -> Context:
    query = {"challenge": played.challenge} if rival else {}
    sharing_url = reverse("game:round", args=[played.pk], query=query | {"share": "1"})
    own_bar = str(played.tries) if played.won and played.counts else ""
    return {
        "verdict": rival and challenges.verdict(played, rival),
        "is_latest": not played.day and (request.method == "POST" or _is_latest(played)),
        "spread": bars(wins_by_tries(played.statistics), marked=own_bar),
        "share": challenges.word_guess_share(request, played),
        "name_url": preferences_url(sharing_url),
        "own_name": challenges.shown_name(played),
    }


def _is_latest(played: Round) -> bool:
    return (
        Round.objects.of(played.player).filter(**played.series_name.key).counted().first() == played
    )


def crowd_chart(scores: Counter[int], played: Round) -> list[Bar]:
    by_tries = {str(tries): scores[tries] for tries in range(1, TRIES + 1)} | {"X": scores[0]}
    return bars(by_tries, marked=str(played.tries) if played.won else "X")


WORD_GUESS = Game(Round, "game/play.html", _context)
