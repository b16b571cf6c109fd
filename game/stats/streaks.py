from datetime import date, timedelta
from typing import NamedTuple


class DailyStreak(NamedTuple):
    last_day: date | None = None
    # Wins on consecutive days, up to the last day.
    run: int = 0
    best: int = 0

    @classmethod
    def of(cls, won_by_day: dict[date, bool]) -> "DailyStreak":
        last_day, run, best = cls()
        for day, won in sorted(won_by_day.items()):
            follows = last_day == day - timedelta(days=1)
            run = (run + 1 if follows else 1) if won else 0
            last_day, best = day, max(best, run)
        return cls(last_day, run, best)

    def on(self, today: date) -> int:
        is_alive = self.last_day and (today - self.last_day).days <= 1
        return self.run if is_alive else 0
