"""A record of five-letter dailies that a player brings from another site.

It is kept whole on the player, apart from the rounds, so no rebuild or group ever sees it.
"""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import Annotated, Self

from django.contrib.humanize.templatetags.humanize import intcomma
from pydantic import AwareDatetime, BaseModel, Field, model_validator

from game.players.models import Player
from game.rules.board import TRIES
from game.sentences import Sentence
from game.stats.streaks import DailyStreak
from game.web.polling import fingerprint
from game.words.series import SeriesName

SERIES, MOST_PLAYED = SeriesName(5), 20_000
DAY = timedelta(days=1)

Count = Annotated[int, Field(ge=0, le=MOST_PLAYED)]


class Carried(BaseModel):
    played: Count
    win_rate: Annotated[int, Field(ge=0, le=100)]
    streak: Count
    best_streak: Count
    wins_by_tries: Annotated[list[Count], Field(min_length=TRIES, max_length=TRIES)]
    # The day on which the streak stood so.
    as_of: Annotated[date, Field(gt=date(2020, 1, 1), lt=date(9999, 1, 1))]
    # Version 1.0 didn't keep it.
    typed_at: AwareDatetime | None = None

    @classmethod
    def of(cls, player: Player) -> Self | None:
        return cls.model_validate(player.carried) if player.carried else None

    @property
    def won(self) -> int:
        return sum(self.wins_by_tries)

    @property
    def figures(self) -> dict[str, object]:
        return self.model_dump(exclude={"as_of", "typed_at"})

    @property
    def stored(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_none=True)

    @property
    def tag(self) -> str:
        """Names it in a form."""
        return fingerprint(self.figures)

    @model_validator(mode="after")
    def adds_up(self) -> Self:
        won, played = self.won, self.played
        if not played:
            raise ValueError(Sentence("none_played", "Played must be at least 1."))
        if self.win_rate and not won:
            raise ValueError(
                Sentence("no_wins", "Fill in the wins in 1 to 6, from the guess distribution.")
            )
        if won > played:
            raise ValueError(
                Sentence(
                    "too_many_wins",
                    "That is {won} wins, but only {played} played.",
                    won=intcomma(won),
                    played=intcomma(played),
                )
            )
        if abs(100 * won / played - self.win_rate) >= 1:  # Sites round it either way.
            rate = round(100 * won / played)
            raise ValueError(
                Sentence(
                    "wrong_rate",
                    "{won} of {played} is a win rate of {rate}%, not {win_rate}%.",
                    won=intcomma(won),
                    played=intcomma(played),
                    rate=rate,
                    win_rate=self.win_rate,
                )
            )
        if self.streak > self.best_streak:
            raise ValueError(
                Sentence(
                    "streak_over_best", "The current streak can’t be longer than the max streak."
                )
            )
        if self.best_streak > won:
            raise ValueError(
                Sentence(
                    "best_over_wins",
                    "The max streak can’t be longer than the number of wins, {won}.",
                    won=intcomma(won),
                )
            )
        if won and not self.best_streak:
            raise ValueError(Sentence("no_best", "With any wins, the max streak is at least 1."))
        return self

    def streak_with(self, won_by_day: dict[date, bool], today: date) -> DailyStreak:
        """It goes on if the dailies here are won from its own day, or from the next."""
        here = DailyStreak.of(won_by_day)
        first = self.as_of if self.as_of in won_by_day else self.as_of + DAY
        run = len(list(takewhile(won_by_day.get, (first + DAY * days for days in count()))))
        best = max(here.best, self.best_streak, self.streak + run)
        if not here.last_day or here.last_day < self.as_of:
            # Today's word here is still to play.
            last_day = min(self.as_of, today - DAY)
            return DailyStreak(last_day, max(self.streak, here.on(self.as_of)), best)
        goes_on = run and here.last_day == first + DAY * (run - 1)
        return DailyStreak(here.last_day, max(here.run, self.streak + run if goes_on else 0), best)
