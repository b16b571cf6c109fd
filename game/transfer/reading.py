"""Reads an export file, and checks every round in it against the rules."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from django.utils import timezone
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.players import parts
from game.rounds.days import DAY, JUST_SEEN
from game.rounds.entries import RoundEntry, Strict
from game.rounds.models import BaseRound, games
from game.rules import RefusedError, State
from game.transfer import FORMAT, VERSION, schema
from game.transfer.streaming import BadFileError as BadFileError
from game.transfer.streaming import members
from game.words import FIRST_DAY, NoSuchWordError

MAX_BYTES = 16 * 1024 * 1024
MAX_TWINS = 20
HEADING = ("format", "version", "preferences")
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

S = TypeVar("S", bound=Strict)


@dataclass(frozen=True)
class CheckedFile:
    preferences: dict[str, Any]
    rounds: list[BaseRound]
    # By a section's name, its entries.
    sections: dict[str, list[Any]] = field(default_factory=dict, kw_only=True)


def read_file(data: bytes) -> CheckedFile:
    by_key = {game.export_key: game for game in games()}
    sections = parts.sections()
    heading: dict[str, Any] = {}
    rounds: list[BaseRound] = []
    entries: dict[str, list[Any]] = defaultdict(list)
    positions: Counter[str] = Counter()
    fault = None
    # A game that the file is older than has no key in it, and so no rounds.
    for name, value in members(data, [*by_key, *(n for n in sections if sections[n].is_list)]):
        try:
            if name in HEADING:
                heading[name] = value
            elif name in sections and (read := sections[name].read) and not fault:
                entries[name].append(read(value, len(entries[name])))
            elif name in by_key and not fault:
                positions[name] += 1
                with naming(f"{by_key[name].title} round {positions[name]}"):
                    entry = checked(by_key[name].export_entry, value)
                    rounds.append(_read_round(by_key[name], entry))
        except BadFileError as cause:
            fault = cause
        # The heading speaks first, wherever it is: a later version's rounds may have another shape.
        if fault and heading.keys() >= set(HEADING):
            break
    preferences = _read_heading(heading).preferences.model_dump(exclude_none=True)
    if fault:
        raise fault
    _check_twins(rounds)
    return CheckedFile(preferences, rounds, sections=entries)


@contextmanager
def naming(entry: str) -> Iterator[None]:
    """Says which entry of the file a fault is in."""
    try:
        yield
    except (BadFileError, NoSuchWordError) as cause:
        raise BadFileError(f"{entry}: {cause}") from cause


def _read_heading(heading: dict[str, Any]) -> schema.Settings:
    if heading.get("format") != FORMAT:
        raise BadFileError("This JSON file isn’t a Word Guess export.")
    version = checked(schema.Heading, heading).version
    if not 1 <= version <= VERSION:
        raise BadFileError(f"The file has version {version}, and this site reads up to {VERSION}.")
    return checked(schema.Settings, heading)


def _check_twins(rounds: list[BaseRound]) -> None:
    """Rounds that share a word and a start are compared with each other, so they must be few."""
    start = attrgetter("title", "length", "number", "started_at")
    for (title, _, number, at), twins in groupby(sorted(rounds, key=start), start):
        if len({tuple(played.moves) for played in twins}) > MAX_TWINS:
            raise BadFileError(f"Over {MAX_TWINS} {title} rounds of No. {number} start at {at}.")


def checked(shape: type[S], value: object) -> S:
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


def _read_round(game: type[BaseRound], entry: RoundEntry) -> BaseRound:
    series = game.series(entry.length)
    series.check_number(entry.number)
    played = game(**entry.columns(), updated_at=entry.started_at)
    started = check_time("started", entry.started_at, entry.started_on)
    if played.is_finished:
        if check_time("finished", entry.finished_at, entry.finished_on) < started:
            raise BadFileError("it finishes before it starts.")
        if entry.answer not in (None, played.answer):
            raise BadFileError(f"“answer” isn’t the word of No. {played.number}.")
    else:
        played.finished_at = played.finished_on = None
    latest_day = timezone.localdate() + 2 * SLACK
    if entry.day and series.by_day(entry.day, latest_day).number != played.number:
        raise BadFileError(f"No. {played.number} wasn’t the word of {played.day}.")
    _replay(played)
    if played.state == State.LOST and not entry.answer and _is_due(played):
        # Finished, it would show a daily's word to someone who had only named its number.
        played.state, played.finished_at, played.finished_on = State.SHELVED, None, None
    return played


def _is_due(played: BaseRound) -> bool:
    """Its word is that of a daily which can be played now or soon, and it isn't that daily."""
    first, last = timezone.localdate() - DAY, timezone.localdate() + JUST_SEEN
    is_that_daily = played.day and played.day >= first
    return not is_that_daily and played.number in played.series(played.length).numbers_from(
        first, last
    )


def check_time(event: str, at: datetime | None, on: date | None) -> datetime:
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
    played.moves = [sys.intern(move) for move in board.moves]  # A large file repeats its words.
