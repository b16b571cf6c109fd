"""The shape of a round in an export file, and what other entries there are built from."""

from datetime import date, datetime
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from game.players.models import AntiwordleRules
from game.rules.board import State
from game.sentences import Sentence


def one_of(*choices: object) -> AfterValidator:
    def check(value: object) -> object:
        if value not in choices:
            listed = ", ".join(map(str, choices))
            raise ValueError(Sentence("not_listed", "It must be one of: {listed}.", listed=listed))
        return value

    return AfterValidator(check)


def _day(text: Any) -> date:
    try:
        return date.fromisoformat(text)
    except (TypeError, ValueError):
        raise ValueError(_("It must be a date like 2026-03-10.")) from None


def _moment(text: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        moment = None
    if moment is None or moment.tzinfo is None:
        raise ValueError(
            Sentence("not_a_time", "It must be a time like 2026-03-10T12:00:00+00:00.")
        )
    return moment


Day = Annotated[date, BeforeValidator(_day)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
RuleSet = Annotated[str, one_of(*AntiwordleRules.values)]


class Strict(BaseModel):
    """Names that it doesn't know are ignored, so that a later release may add some."""

    model_config = ConfigDict(strict=True, defer_build=True)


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
