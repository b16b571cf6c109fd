"""Reads an export file, and checks every round in it against the rules."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

from django.utils import timezone
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.rounds import BaseRound, games
from game.rules import RefusedError, State
from game.transfer import FORMAT, VERSION, schema
from game.words import FIRST_DAY, NoSuchWordError

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 8
# Local dates and other servers' clocks differ from ours by less than this.
SLACK = timedelta(days=1)
# By pydantic's names for its errors.
KINDS = {
    "int_type": "a whole number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "model_type": "an object",
}

S = TypeVar("S", bound=schema.Strict)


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
    # First, because a later version may have another shape.
    version = _checked(schema.Heading, document).version
    if not 1 <= version <= VERSION:
        raise BadFileError(f"The file has version {version}, and this site reads up to {VERSION}.")
    preferences = _checked(schema.Settings, document).preferences.model_dump(exclude_none=True)
    return Export(preferences, [played for game in games() for played in _rounds(game, document)])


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


def _checked(shape: type[S], value: object) -> S:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise BadFileError(_in_words(error.errors()[0])) from error


def _in_words(fault: ErrorDetails) -> str:
    match fault["loc"]:
        case ():
            subject = "it"
        case ("moves", int(index)):
            subject = f"move {index + 1}"
        case place:
            subject = f"“{place[-1]}”"
    if fault["loc"] and (fault["type"] == "missing" or fault["input"] is None):
        return f"{subject} is missing."
    if fault["type"] in KINDS:
        return f"{subject} must be {KINDS[fault['type']]}."
    return f"{subject} {fault['msg'].removeprefix('Value error, ').removeprefix('Input ')}."


def _rounds(game: type[BaseRound], document: dict[str, Any]) -> Iterator[BaseRound]:
    # A file that is older than the game has none of its rounds.
    entries = document.get(game.export_key, [])
    if not isinstance(entries, list):
        raise BadFileError(f"“{game.export_key}” must be a list.")
    for position, entry in enumerate(entries, 1):
        try:
            yield _read_round(game, _checked(game.export_entry, entry))
        except (BadFileError, NoSuchWordError) as fault:
            raise BadFileError(f"{game.title} round {position}: {fault}") from fault


def _read_round(game: type[BaseRound], entry: schema.RoundEntry) -> BaseRound:
    series = game.series(entry.length)
    series.check_number(entry.number)
    played = game(**entry.columns(), updated_at=entry.started_at)
    started = _check_time("started", entry.started_at, entry.started_on)
    if played.is_finished:
        if _check_time("finished", entry.finished_at, entry.finished_on) < started:
            raise BadFileError("it finishes before it starts.")
        if entry.answer not in (None, played.answer):
            raise BadFileError(f"“answer” isn’t the word of No. {played.number}.")
    else:
        played.finished_at = played.finished_on = None
    latest_day = timezone.localdate() + 2 * SLACK
    if entry.day and series.by_day(entry.day, latest_day).number != played.number:
        raise BadFileError(f"No. {played.number} wasn’t the word of {played.day}.")
    _replay(played)
    return played


def _check_time(event: str, at: datetime | None, on: date | None) -> datetime:
    """`at` is when something happened, and `on` was the player's own date."""
    if at is None or on is None:
        raise BadFileError(f"“{event}_{'on' if at else 'at'}” is missing.")
    if at.year < FIRST_DAY.year - 1 or at > timezone.now() + SLACK:
        raise BadFileError(f"“{event}_at” is in the future, or before the game existed.")
    if abs(on - at.astimezone(UTC).date()) > SLACK:
        raise BadFileError(f"“{event}_on” isn’t the date of “{event}_at”.")
    return at


def _replay(played: BaseRound) -> None:
    board = replace(played.board, moves=())
    for position, move in enumerate(played.moves, 1):
        try:
            board = board.replay(move)
        except RefusedError as refusal:
            raise BadFileError(f"move {position} breaks the rules. {refusal}") from refusal
    # Moves that leave a round open fit every state but a win: it may have been given up.
    if played.state != board.state and (board.state is not State.OPEN or played.won):
        raise BadFileError(f"it is marked {played.state}, but its moves leave it {board.state}.")
    played.moves = list(board.moves)
