"""The shape of an export file. Whether its rounds keep the rules is checked in `reading`."""

from datetime import date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from game.carried.record import Carried
from game.custom.lists import LONGEST_CLUE, LONGEST_TITLE, BadListError, read_words
from game.names import clean_name
from game.rules import State
from game.stats.models import AntiwordleRules, Layout, Theme
from game.words import LENGTHS


def one_of(*choices: object) -> AfterValidator:
    def check(value: object) -> object:
        if value not in choices:
            raise ValueError(f"must be one of: {', '.join(map(str, choices))}")
        return value

    return AfterValidator(check)


def _day(text: Any) -> date:
    try:
        return date.fromisoformat(text)
    except (TypeError, ValueError):
        raise ValueError("must be a date like 2026-03-10") from None


def _moment(text: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        moment = None
    if moment is None or moment.tzinfo is None:
        raise ValueError("must be a time like 2026-03-10T12:00:00+00:00")
    return moment


Day = Annotated[date, BeforeValidator(_day)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
RuleSet = Annotated[str, one_of(*AntiwordleRules.values)]


class Strict(BaseModel):
    """Names that it doesn't know are ignored, so that a later release may add some."""

    model_config = ConfigDict(strict=True, defer_build=True)


class Preferences(Strict):
    """Those that a file leaves out stay as they are."""

    length: Annotated[int, one_of(*LENGTHS)] | None = None
    hard: bool | None = None
    daily_first: bool | None = None
    theme: Annotated[str, one_of(*Theme.values)] | None = None
    contrast: bool | None = None
    keyboard: Annotated[str, one_of(*Layout.values)] | None = None
    antiwordle_rules: RuleSet | None = None
    # A blank one is as good as left out, because friends may know the player by a name here.
    display_name: Annotated[str, AfterValidator(lambda name: clean_name(name) or None)] | None = (
        None
    )


class Heading(Strict):
    version: int


class Settings(Strict):
    preferences: Preferences
    carried_over: Carried | None = None


def _set_words(listed: list[str]) -> list[str]:
    try:
        return read_words(" ".join(listed))
    except BadListError as error:
        raise ValueError(f"has a fault: {error.faults[0].removesuffix('.')}") from error


class WordSetEntry(Strict):
    title: Annotated[str, AfterValidator(lambda title: clean_name(title, LONGEST_TITLE))]
    clue: Annotated[str, AfterValidator(lambda clue: clean_name(clue, LONGEST_CLUE))]
    words: Annotated[list[str], AfterValidator(_set_words)]
    is_closed: bool
    created_at: Moment


class RoundEntry(Strict):
    """What every game's rounds hold. A game adds its own fields in a subclass."""

    length: int
    number: int
    day: Day | None = None
    moves: list[str]
    state: Annotated[str, one_of(*State)]
    started_at: Moment
    started_on: Day
    finished_at: Moment | None = None
    finished_on: Day | None = None
    answer: str | None = None

    def columns(self) -> dict[str, Any]:
        """What the round stores."""
        return self.model_dump(exclude={"answer"})
