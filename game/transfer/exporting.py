import csv
import io
import json
from operator import methodcaller
from typing import Any

from django.utils import timezone

from game.players import parts
from game.rounds.models import BaseRound, games
from game.rules import HINT
from game.stats.models import Player
from game.transfer import FORMAT, VERSION

ROUND_FIELDS = ("length", "number", "day", "moves", "state")
TIME_FIELDS = ("started_at", "started_on", "finished_at", "finished_on")
CSV_COLUMNS = (
    *("game", "date", "length", "number", "daily", "answer", "result"),
    *("tries", "mode", "seconds", "counted", "moves"),
)


def export_json(player: Player) -> str:
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION, "exported_at": timezone.now()}
    if user := player.user:
        document["account"] = {
            "username": user.username,
            "email": user.email,
            "joined_at": user.date_joined,
        }
    document["preferences"] = {name: getattr(player, name) for name in Player.PREFERENCES}
    for game in games():
        begun = game.objects.of(player).filter(started_at__isnull=False)
        document[game.export_key] = [
            _entry(played) for played in begun.order_by("started_at", "pk")
        ]
    document |= {key: section.export(player) for key, section in parts.sections().items()}
    # Django's own encoder drops microseconds, and a round is known by its starting time.
    return json.dumps(document, indent=1, default=methodcaller("isoformat")) + "\n"


def _entry(played: BaseRound) -> dict[str, Any]:
    names = (*ROUND_FIELDS, *played.own_fields, *TIME_FIELDS)
    entry = {name: getattr(played, name) for name in names}
    return {**entry, "answer": played.answer} if played.is_finished else entry


def history_csv(player: Player) -> str:
    """No cell holds text that a user chose, so none can be taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(CSV_COLUMNS)
    for game in games():
        writer.writerows(
            (
                game.title,
                played.finished_on,
                played.length,
                played.number,
                played.day,
                played.answer,
                played.result,
                played.tries,
                played.mode,
                int(played.elapsed.total_seconds()),
                "yes" if played.counts else "no",
                " ".join("(hint)" if move == HINT else move for move in played.moves),
            )
            for played in game.objects.of(player).finished().reverse()
        )
    return text.getvalue()
