"""A carried-over record, beside the five-letter dailies played here and added to them."""

from collections import Counter
from typing import Any

from django import template
from django.utils.translation import gettext as _

from game.carried.records import every_record
from game.models import Round, whole_streak
from game.players.models import Player
from game.rounds.dailies import streak_today
from game.rules.board import State
from game.stats.carried import SERIES, Carried
from game.stats.models import Statistics, whole_percentage
from game.views.record import streak_here
from game.web.charts import bars

register = template.Library()
register.simple_tag(every_record)


@register.simple_tag
def side_by_side(player: Player, record: Statistics) -> dict[str, Any] | None:
    carried = Carried.of(player) if record.series == SERIES else None
    if carried is None:
        return None
    dailies = Round.objects.of(player).filter(day__isnull=False, **SERIES.key).counted().order_by()
    results = list(dailies.values_list("state", "moves"))
    wins = Counter(len(moves) for state, moves in results if state == State.WON)
    played, won = len(results), wins.total()
    whole = whole_streak(player, record)
    rates = [
        carried.win_rate,
        whole_percentage(won, played),
        whole_percentage(won + carried.won, played + carried.played),
    ]
    return {
        "figures": {
            _("Played"): (carried.played, played, carried.played + played),
            _("Won"): (carried.won, won, carried.won + won),
            _("Win rate"): [f"{rate}%" for rate in rates],
            _("Days in a row"): (
                carried.streak,
                streak_here(player, record),
                streak_today(Round, player, SERIES, whole),
            ),
            _("Most days in a row"): (carried.best_streak, record.best_daily_streak, whole.best),
        },
        "distribution": bars(
            {
                str(tries): count + wins[tries]
                for tries, count in enumerate(carried.wins_by_tries, 1)
            }
        ),
        "as_of": carried.as_of,
    }
