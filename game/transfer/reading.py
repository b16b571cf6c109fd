"""Reads an export file, and checks every round in it against the rules."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from game.rounds import BaseRound, games
from game.rules import RefusedError, State
from game.stats.models import Player
from game.transfer import FORMAT, VERSION
from game.words import FIRST_DAY, NoSuchWordError

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 8
# Local dates and other servers' clocks differ from ours by less than this.
SLACK = timedelta(days=1)
KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}

T = TypeVar("T")


class BadFileError(Exception):
    """The message names the fault, for the player."""


@dataclass(frozen=True)
class Export:
    preferences: dict[str, Any]
    rounds: list[BaseRound]


def read_export(data: bytes) -> Export:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFileError("This JSON file isn’t a Word Guess export.")
    version = _field(document, "version", int)
    if not 1 <= version <= VERSION:
        raise BadFileError(f"The file has version {version}, and this site reads up to {VERSION}.")
    given = _field(document, "preferences", dict)
    preferences = {
        name: _setting(Player, given, name) for name in Player.PREFERENCES if name in given
    }
    rounds = []
    for game in games():
        for position, entry in enumerate(_field(document, game.export_key, list), 1):
            try:
                rounds.append(_read_round(game, entry))
            except (BadFileError, NoSuchWordError) as fault:
                raise BadFileError(f"{game.title} round {position}: {fault}") from fault
    return Export(preferences, rounds)


def _parse(data: bytes) -> Any:
    too_deep = BadFileError(f"The file is nested more than {MAX_DEPTH} levels deep.")
    try:
        document = json.loads(data)  # Given bytes, it detects UTF-8, UTF-16 and a BOM.
    except json.JSONDecodeError as error:
        raise BadFileError(
            f"The file isn’t valid JSON (line {error.lineno}, column {error.colno}: {error.msg}). "
            "Choose the .json file that Export made."
        ) from error
    except ValueError as error:
        raise BadFileError("The file isn’t JSON text. Choose the one that Export made.") from error
    except RecursionError as error:
        raise too_deep from error
    level = [document]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise too_deep
    return document


def _field(entry: dict[str, Any], name: str, kind: type[T]) -> T:
    value = entry.get(name)
    if type(value) is not kind:
        fault = "is missing" if value is None else f"must be {KINDS[kind]}"
        raise BadFileError(f"“{name}” {fault}.")
    return value


def _setting(model: type[models.Model], entry: dict[str, Any], name: str) -> Any:
    """A value of a model's field that has a default, and perhaps choices."""
    field = model._meta.get_field(name)
    assert isinstance(field, models.Field)
    value = _field(entry, name, type(field.choices[0][0]) if field.choices else bool)
    try:
        field.validate(value, None)
    except ValidationError as error:
        options = ", ".join(str(choice) for choice, _ in field.flatchoices)
        raise BadFileError(f"“{name}” must be one of: {options}.") from error
    return value


def _date(entry: dict[str, Any], name: str) -> date:
    try:
        return date.fromisoformat(_field(entry, name, str))
    except ValueError as error:
        raise BadFileError(f"“{name}” must be a date like 2026-03-10.") from error


def _moment(entry: dict[str, Any], event: str) -> tuple[datetime, date]:
    """When something happened, and on which of the player's own dates."""
    try:
        at = datetime.fromisoformat(_field(entry, f"{event}_at", str))
    except ValueError:
        at = None
    if at is None or at.tzinfo is None:
        raise BadFileError(f"“{event}_at” must be a time like 2026-03-10T12:00:00+00:00.")
    if at.year < FIRST_DAY.year - 1 or at > timezone.now() + SLACK:
        raise BadFileError(f"“{event}_at” is in the future, or before the game existed.")
    on = _date(entry, f"{event}_on")
    if abs(on - at.astimezone(UTC).date()) > SLACK:
        raise BadFileError(f"“{event}_on” isn’t the date of “{event}_at”.")
    return at, on


def _read_round(game: type[BaseRound], entry: Any) -> BaseRound:
    if not isinstance(entry, dict):
        raise BadFileError("it must be an object.")
    played = game(length=_field(entry, "length", int), number=_field(entry, "number", int))
    series = game.series(played.length)
    series.check_number(played.number)
    for name in ("state", *game.own_fields):
        setattr(played, name, _setting(game, entry, name))
    played.started_at, played.started_on = _moment(entry, "started")
    played.updated_at = played.started_at
    if played.is_finished:
        played.finished_at, played.finished_on = _moment(entry, "finished")
        if played.finished_at < played.started_at:
            raise BadFileError("it finishes before it starts.")
        if entry.get("answer", played.answer) != played.answer:
            raise BadFileError(f"“answer” isn’t the word of No. {played.number}.")
    if entry.get("day") is not None:
        played.day = _date(entry, "day")
        if series.by_day(played.day, timezone.localdate() + 2 * SLACK).number != played.number:
            raise BadFileError(f"No. {played.number} wasn’t the word of {played.day}.")
    _replay(played, _field(entry, "moves", list))
    return played


def _replay(played: BaseRound, moves: list[Any]) -> None:
    board = played.board
    for position, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise BadFileError(f"move {position} must be text.")
        try:
            board = board.replay(move)
        except RefusedError as refusal:
            raise BadFileError(f"move {position} breaks the rules. {refusal}") from refusal
    # Moves that leave a round open fit every state but a win: it may have been given up.
    if played.state != board.state and (board.state is not State.OPEN or played.won):
        raise BadFileError(f"it is marked {played.state}, but its moves leave it {board.state}.")
    played.moves = list(board.moves)
