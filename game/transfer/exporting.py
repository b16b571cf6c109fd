"""A record as text, a piece at a time, so that a long one needn't fit in memory."""

import csv
import json
from collections.abc import Iterable, Iterator
from functools import partial
from operator import methodcaller
from types import SimpleNamespace
from typing import Any

from django.utils import timezone

from game.players.models import Browser, Player
from game.records import parts
from game.rounds.models import NumberedRound, numbered_models
from game.rules.board import HINT
from game.transfer.schema import ENGLISH_VERSION, FORMAT, VERSION

CSV_COLUMNS = (
    *("game", "date", "length", "number", "daily", "answer", "result"),
    *("tries", "mode", "seconds", "counted", "moves", "language"),
)


# Django's own encoder drops microseconds, and a round is known by its starting time.
_as_json = partial(json.dumps, default=methodcaller("isoformat"))


def export_json(player: Player) -> Iterator[str]:
    """Each entry of a list has a line of its own."""
    for index, (name, value) in enumerate(_document(player).items()):
        yield f'{"," if index else "{"}\n "{name}": '
        yield from _as_list(value) if isinstance(value, list | Iterator) else [_as_json(value)]
    yield "\n}\n"


def _as_list(entries: Iterable[object]) -> Iterator[str]:
    yield "["
    for index, entry in enumerate(entries):
        yield f"{',' if index else ''}\n  {_as_json(entry)}"
    yield "]"


def _document(player: Player) -> dict[str, Any]:
    own = (model.objects.of(player).exclude(started_at=None) for model in numbered_models())
    is_english = not any(rounds.exclude(language="en").exists() for rounds in own)
    version = ENGLISH_VERSION if is_english else VERSION
    document: dict[str, Any] = {"format": FORMAT, "version": version, "exported_at": timezone.now()}
    if user := player.user:
        document["account"] = {
            "username": user.username,
            "email": user.email,
            "joined_at": user.date_joined,
        }
    document["preferences"] = {name: getattr(player, name) for name in Player.PREFERENCES}
    for model in numbered_models():
        begun = model.objects.of(player).filter(started_at__isnull=False)
        document[model.export_key] = map(_entry, begun.order_by("started_at", "pk").iterator())
    browsers = Browser.objects.of(player).values("linked_at", "renewed_on")
    document["browsers"] = list(browsers)  # With no keys: they mean nothing elsewhere.
    return document | {key: section.export(player) for key, section in parts.sections().items()}


def _entry(played: NumberedRound) -> dict[str, Any]:
    names = [name for name in played.export_entry.model_fields if name != "answer"]
    return {name: getattr(played, name) for name in names + ["answer"] * played.is_finished}


def history_csv(player: Player, separator: str) -> Iterator[str]:
    """No cell holds text that a user chose, so none can be taken for a formula."""
    as_line = csv.writer(SimpleNamespace(write=str), delimiter=separator).writerow
    yield as_line(CSV_COLUMNS)
    for model in numbered_models():
        for played in model.objects.of(player).finished().reverse().iterator():
            yield as_line(_cells(played))


def _cells(played: NumberedRound) -> tuple[object, ...]:
    return (
        played.title,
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
        played.language,
    )
