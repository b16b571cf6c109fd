from datetime import date, timedelta

from django.db import models

from game.players.models import Player
from game.stats.streaks import DailyStreak
from game.words.series import SeriesName

# A round that took longer was left and come back to, so it has no time to show.
LONGEST_SITTING = timedelta(hours=6)


def whole_percentage(won: int, played: int) -> int:
    """100 only for a perfect record."""
    if won == played:
        return 100 if played else 0
    return min(99, int(100 * won / played + 0.5))


class Statistics(models.Model):
    """A player's running totals in one series, so that no page has to read their history."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="statistics")
    length = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=2, db_default="en", default="en")
    played = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    best_time = models.DurationField(null=True, blank=True)
    guesses_used = models.PositiveIntegerField(default=0)
    wins_by_tries = models.JSONField(default=dict)
    last_daily = models.DateField(null=True, blank=True)
    daily_run = models.PositiveIntegerField(default=0, help_text="Wins up to the last daily.")
    best_daily_streak = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "statistics"
        constraints = [
            models.UniqueConstraint("player", "length", "language", name="one_record_per_series")
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.series.label}"

    @classmethod
    def of(cls, player: Player, series: SeriesName) -> "Statistics":
        whose = "player_id = %s AND length = %s AND language = %s"  # In SQL, for speed.
        query, values = f"SELECT * FROM stats_statistics WHERE {whose}", series.key.values()
        stored = cls.objects.raw(query, [player.pk, *values]) if player.pk else ()
        return next(iter(stored), None) or cls(player=player, **series.key)

    @property
    def series(self) -> SeriesName:
        return SeriesName(self.length, self.language)

    @property
    def won(self) -> int:
        return sum(self.wins_by_tries.values())

    @property
    def win_rate(self) -> int:
        return whole_percentage(self.won, self.played)

    @property
    def average_tries(self) -> float | None:
        total = sum(int(tries) * wins for tries, wins in self.wins_by_tries.items())
        return total / self.won if self.won else None

    @property
    def shown_best_time(self) -> timedelta | None:
        return None if (self.best_time or timedelta()) > LONGEST_SITTING else self.best_time

    @property
    def dailies(self) -> DailyStreak:
        return DailyStreak(self.last_daily, self.daily_run, self.best_daily_streak)

    def add_round(self, *, won: bool, tries: int, time: timedelta) -> None:
        self.played += 1
        self.guesses_used += tries
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins_by_tries[str(tries)] = self.wins_by_tries.get(str(tries), 0) + 1
        # The clock starts at the first move, so a win in one takes no time at all.
        if won and tries > 1 and (self.best_time is None or time < self.best_time):
            self.best_time = time

    def set_dailies(self, won_by_day: dict[date, bool]) -> None:
        """Take the daily streaks from every daily that was played on its day."""
        self.last_daily, self.daily_run, self.best_daily_streak = DailyStreak.of(won_by_day)
