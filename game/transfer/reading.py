"""Reads an export file, and checks every round in it against the rules."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import IO, Any, TypeVar

import numpy as np
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.errors import NoSuchWordError, RefusedError
from game.records import parts
from game.rounds.days import DAY, JUST_SEEN
from game.rounds.entries import RoundEntry, Strict
from game.rounds.models import NumberedRound, numbered_models
from game.rules.board import State
from game.sentences import Sentence, say
from game.transfer import schema
from game.transfer.schema import FORMAT, VERSION
from game.transfer.spool import Spool
from game.transfer.streaming import members
from game.words.series import FIRST_DAY, SeriesName

# Room for a record that is full.
MAX_BYTES = 500 * 2**20
MAX_TWINS = 20
HEADING = ("format", "version", "preferences")
# Local dates and other servers' clocks differ from ours by less than this.
SLACK = timedelta(days=1)
# A server's clock may have been set back in the middle of a round.
CLOCK_STEP = timedelta(hours=3)
# By pydantic's names for its errors.
FAULTS = {
    "missing": gettext_lazy("“{name}” is missing."),
    "int_type": gettext_lazy("“{name}” must be a whole number."),
    "string_type": gettext_lazy("“{name}” must be text."),
    "bool_type": gettext_lazy("“{name}” must be true or false."),
    "list_type": gettext_lazy("“{name}” must be a list."),
    "model_type": gettext_lazy("“{name}” must be an object."),
}
OTHER_FAULT = gettext_lazy("“{name}” has a value that it can’t have.")

S = TypeVar("S", bound=Strict)


@dataclass(frozen=True)
class CheckedFile:
    preferences: dict[str, Any]
    # By their name in the file: a game's rounds as their columns, and a section's entries.
    entries: dict[str, Spool]

    @property
    def rounds(self) -> int:
        return sum(len(self.entries.get(model.export_key, ())) for model in numbered_models())


def read_file(file: IO[bytes]) -> CheckedFile:
    by_key = {model.export_key: model for model in numbered_models()}
    sections = {name: section for name, section in parts.sections().items() if section.read}
    lists = [*by_key, *(name for name in sections if sections[name].is_list)]
    heading: dict[str, Any] = {}
    entries: dict[str, Spool] = defaultdict(Spool)
    identities = array("q")
    fault = None
    # A game that the file is older than has no key in it, and so no rounds.
    for name, value in members(file, [*HEADING, *sections], lists):
        try:
            if name in HEADING:
                heading[name] = value
            elif name in sections and (read := sections[name].read) and not fault:
                entries[name].append(read(value, len(entries[name])))
            elif name in by_key and not fault:
                with naming(
                    say(
                        "round_entry",
                        "{game} round {number}",
                        game=by_key[name].title,
                        number=str(len(entries[name]) + 1),
                    )
                ):
                    entry = checked(by_key[name].export_entry, value)
                    entries[name].append(_read_round(by_key[name], entry))
                start = (name, entry.length, entry.number, entry.started_at)
                identities.extend([hash(start), hash(tuple(entry.moves))])
        except RefusedError as cause:
            fault = cause
        # The heading speaks first, wherever it is: a later version's rounds may have another shape.
        if fault and heading.keys() >= set(HEADING):
            break
    preferences = _read_heading(heading).preferences.model_dump(exclude_none=True)
    if fault:
        raise fault
    _check_twins(identities)
    return CheckedFile(preferences, dict(entries))


@contextmanager
def naming(entry: str) -> Iterator[None]:
    """Says which entry of the file a fault is in."""
    try:
        yield
    except (RefusedError, NoSuchWordError) as cause:
        raise RefusedError(_("{entry}: {reason}").format(entry=entry, reason=cause)) from cause


def _read_heading(heading: dict[str, Any]) -> schema.Settings:
    if heading.get("format") != FORMAT:
        raise RefusedError(Sentence("not_an_export", "This JSON file isn’t a Word Guess export."))
    version = checked(schema.Heading, heading).version
    if not 1 <= version <= VERSION:
        raise RefusedError(
            Sentence(
                "unknown_version",
                "The file has version {version}, and this site reads up to {latest}.",
                version=str(version),
                latest=VERSION,
            )
        )
    return checked(schema.Settings, heading)


def _check_twins(identities: "array[int]") -> None:
    """Rounds that share a word and a start are compared with each other, so they must be few."""
    starts = np.unique(np.array(identities).reshape(-1, 2), axis=0)[:, 0]
    if np.unique(starts, return_counts=True)[1].max(initial=0) > MAX_TWINS:
        raise RefusedError(
            Sentence(
                "too_many_twins",
                "Over {max_twins} rounds of one word start at the same instant.",
                max_twins=MAX_TWINS,
            )
        )


def checked(shape: type[S], value: object) -> S:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise RefusedError(_in_words(error.errors()[0])) from error


def _in_words(fault: ErrorDetails) -> str:
    if not (names := [part for part in fault["loc"] if isinstance(part, str)]):
        return _("It must be an object.")
    *_earlier, last = fault["loc"]
    name = f"{names[-1]}[{last}]" if isinstance(last, int) else names[-1]
    if fault["type"] == "value_error":
        return say("bad_value", "“{name}”: {reason}", name=name, reason=fault["ctx"]["error"])
    kind = "missing" if fault["input"] is None else fault["type"]
    return FAULTS.get(kind, OTHER_FAULT).format(name=name)


def _read_round(model: type[NumberedRound], entry: RoundEntry) -> dict[str, Any]:
    series = model.series(SeriesName(entry.length, getattr(entry, "language", "en")))
    series.check_number(entry.number)
    columns = entry.columns() | {"updated_at": entry.started_at}
    played = model(**columns)
    started = check_time("started", entry.started_at, entry.started_on)
    if played.is_finished:
        if check_time("finished", entry.finished_at, entry.finished_on) < started - CLOCK_STEP:
            raise RefusedError(Sentence("finishes_first", "It finishes before it starts."))
        if entry.answer not in (None, played.answer):
            raise RefusedError(
                Sentence(
                    "wrong_answer",
                    "“answer” isn’t the word of No. {number}.",
                    number=str(played.number),
                )
            )
    else:
        played.finished_at = played.finished_on = None
    latest_day = timezone.localdate() + 2 * SLACK
    if entry.day and series.by_day(entry.day, latest_day).number != played.number:
        raise RefusedError(
            Sentence(
                "wrong_day",
                "No. {number} wasn’t the word of {day}.",
                number=str(played.number),
                day=str(played.day),
            )
        )
    _replay(played)
    if played.state == State.LOST and not entry.answer and _is_due(played):
        # Finished, it would show a daily's word to someone who had only named its number.
        played.state, played.finished_at, played.finished_on = State.SHELVED, None, None
    return {name: getattr(played, name) for name in columns}


def _is_due(played: NumberedRound) -> bool:
    """Its word is that of a daily which can be played now or soon, and it isn't that daily."""
    first, last = timezone.localdate() - DAY, timezone.localdate() + JUST_SEEN
    is_that_daily = played.day and played.day >= first
    return not is_that_daily and played.number in played.series(played.series_name).numbers_from(
        first, last
    )


def check_time(event: str, at: datetime | None, on: date | None) -> datetime:
    """`at` is when something happened, and `on` was the player's own date."""
    at_name, on_name = f"{event}_at", f"{event}_on"
    if at is None or on is None:
        raise RefusedError(FAULTS["missing"].format(name=on_name if at else at_name))
    if at.year < FIRST_DAY.year - 1 or at > timezone.now() + SLACK:
        raise RefusedError(
            Sentence(
                "impossible_time",
                "“{at_name}” is in the future, or before the game existed.",
                at_name=at_name,
            )
        )
    if abs(on - at.astimezone(UTC).date()) > SLACK:
        raise RefusedError(
            Sentence(
                "wrong_date",
                "“{on_name}” isn’t the date of “{at_name}”.",
                on_name=on_name,
                at_name=at_name,
            )
        )
    return at


def _replay(played: NumberedRound) -> None:
    board = replace(played.board, moves=())
    for position, move in enumerate(played.moves, 1):
        try:
            board = board.replay(move)
        except RefusedError as refusal:
            raise RefusedError(
                Sentence(
                    "bad_move",
                    "Move {position} breaks the rules. {reason}",
                    position=str(position),
                    reason=refusal,
                )
            ) from refusal
    # Moves that leave a round open fit every state but a win: it may have been given up.
    if played.state != board.state and (board.state is not State.OPEN or played.won):
        raise RefusedError(
            Sentence(
                "wrong_state",
                "It is marked “{marked}”, but its moves leave it “{state}”.",
                marked=played.state,
                state=board.state,
            )
        )
    played.moves = list(board.moves)
