from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby

from django.conf import settings
from django.db import models
from django.utils import timezone

from game.stats.choices import DEFAULT_LENGTH, LENGTHS, RULE_SETS
from game.stats.lookups import rows_where
from game.stats.streaks import DailyStreak

LENGTH_CHOICES = [(length, str(length)) for length in LENGTHS]
LONGEST_NAME = 30


class Theme(models.TextChoices):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Layout(models.TextChoices):
    QWERTY = "qwerty", "QWERTY"
    AZERTY = "azerty", "AZERTY"
    QWERTZ = "qwertz", "QWERTZ"
    DVORAK = "dvorak", "Dvorak"
    ALPHABETICAL = "alphabetical", "A to Z"


class AntiwordleRules(models.TextChoices):
    STANDARD, LENIENT, HARD = RULE_SETS


class Player(models.Model):
    """A guest or an account, with preferences. A visitor's stays unsaved until they act."""

    PREFERENCES = (
        "length",
        "hard",
        "daily_first",
        "daily_first_off",
        "clock",
        "theme",
        "contrast",
        "keyboard",
        "antiwordle_rules",
        "display_name",
    )

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    guest_key = models.CharField(
        max_length=64,
        unique=True,
        null=True,
        blank=True,
        editable=False,
        help_text="The hash of a guest’s cookie. On an account, of the last one that signed in.",
    )
    created_at = models.DateTimeField(auto_now_add=True)
    renewed_on = models.DateField(
        null=True,
        blank=True,
        help_text="The last visit of an account, or of a guest’s first browser.",
    )
    display_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    carried = models.JSONField(
        null=True,
        blank=True,
        help_text="A record of dailies from another site, as it was typed in.",
    )
    carried_rivals = models.JSONField(
        default=list,
        blank=True,
        help_text="Other such records, which a merge or an import brought, until one is chosen.",
    )
    length = models.PositiveSmallIntegerField(choices=LENGTH_CHOICES, default=DEFAULT_LENGTH)
    hard = models.BooleanField("hard mode", default=False)
    daily_first = models.BooleanField("open on today’s word", default=False)
    daily_first_off = models.BooleanField(
        db_default=False, default=False, help_text="With neither on, their habits decide."
    )
    clock = models.BooleanField("show the clock", db_default=True, default=True)
    theme = models.CharField(max_length=6, choices=Theme, default=Theme.SYSTEM)
    contrast = models.BooleanField("high contrast", default=False)
    keyboard = models.CharField(max_length=12, choices=Layout, default=Layout.QWERTY)
    antiwordle_rules = models.CharField(
        max_length=8, choices=AntiwordleRules, default=AntiwordleRules.STANDARD
    )

    def __str__(self) -> str:
        return self.user.get_username() if self.user else f"Guest {self.pk}"

    @property
    def stamp(self) -> str:
        """Tells one player from another. It is empty for a visitor with nothing stored."""
        if self.user_id:
            return f"u{self.user_id}"
        return f"g{self.pk}" if self.pk else ""

    @property
    def opening(self) -> str:
        """Whether to open on today's word: `on`, `off`, or `auto` if they haven't said."""
        return "on" if self.daily_first else "off" if self.daily_first_off else "auto"

    def prefer(self, **preferences: object) -> None:
        """Store only these, so that a change from another tab is left alone."""
        for name, value in preferences.items():
            setattr(self, name, value)
        Player.objects.filter(pk=self.pk).update(**preferences)

    def lock(self) -> bool:
        """Hold this player's record until the transaction ends. False if the player is gone."""
        return bool(rows_where(Player, lock=True, id=self.pk))

    def statistics_for(self, length: int) -> "Statistics":
        stored = rows_where(Statistics, player_id=self.pk, length=length) if self.pk else []
        return stored[0] if stored else Statistics(player=self, length=length)


class LinkedBrowser(models.Model):
    """A guest's browser other than the one in `guest_key`.

    The row outlasts the link, so that the browser can be told why its record has gone: its player
    is an account once the guest has signed in elsewhere, and nobody once it is unlinked.
    """

    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="+")
    key = models.CharField(max_length=64, unique=True, help_text="The hash of its cookie.")
    former_stamp = models.CharField(
        max_length=20, blank=True, help_text="Of the guest that it was, whose open pages go on."
    )
    linked_at = models.DateTimeField(default=timezone.now)
    renewed_on = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Browser {self.pk}"

    @classmethod
    def with_key(cls, key: str | None) -> "LinkedBrowser | None":
        return next(iter(rows_where(cls, key=key)), None) if key else None

    def guest(self) -> Player | None:
        players = rows_where(Player, id=self.player_id) if self.player_id else ()
        return next((player for player in players if not player.user_id), None)


class LinkCode(models.Model):
    """A guest's latest code for linking another browser."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    used_by = models.CharField(max_length=64, blank=True, help_text="That browser’s key.")

    def __str__(self) -> str:
        return f"Code {self.pk}"


def numbers_in(bits: int) -> set[int]:
    lowest_first = reversed(f"{bits:b}")
    return {number for number, bit in enumerate(lowest_first) if bit == "1"}


def whole_percentage(won: int, played: int) -> int:
    """100 only for a perfect record."""
    if won == played:
        return 100 if played else 0
    return min(99, int(100 * won / played + 0.5))


class Tally(models.Model):
    """Running totals, so that no page has to read a player's whole history."""

    played = models.PositiveIntegerField(default=0)
    played_bits = models.BinaryField(default=b"", help_text="Bit k is set once word k is played.")

    class Meta:
        abstract = True

    @property
    def played_numbers(self) -> int:
        return int.from_bytes(self.played_bits, "little")

    @played_numbers.setter
    def played_numbers(self, bits: int) -> None:
        self.played_bits = bits.to_bytes(bits.bit_length() // 8 + 1, "little")

    def count_word(self, number: int) -> None:
        self.played_numbers |= 1 << number
        self.played += 1


class Statistics(Tally):
    """A player's Word Guess record at one length."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="statistics")
    length = models.PositiveSmallIntegerField()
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
        constraints = [models.UniqueConstraint("player", "length", name="one_record_per_length")]

    def __str__(self) -> str:
        return f"{self.player}, {self.length} letters"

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

    def wins_in(self, tries: int) -> int:
        return int(self.wins_by_tries.get(str(tries), 0))

    @property
    def dailies(self) -> DailyStreak:
        return DailyStreak(self.last_daily, self.daily_run, self.best_daily_streak)

    def daily_streak(self, today: date) -> int:
        return self.dailies.on(today)

    def add_round(self, *, number: int, won: bool, tries: int, time: timedelta) -> None:
        self.count_word(number)
        self.guesses_used += tries
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins_by_tries[str(tries)] = self.wins_in(tries) + 1
        # The clock starts at the first move, so a win in one takes no time at all.
        if won and tries > 1 and (self.best_time is None or time < self.best_time):
            self.best_time = time

    def remove_round(self, *, won: bool, tries: int) -> None:
        """Take a round out of the sums. Its word stays played, in the round that replaces it."""
        self.played -= 1
        self.guesses_used -= tries
        if won:
            self.wins_by_tries[str(tries)] -= 1
            self.wins_by_tries = {count: wins for count, wins in self.wins_by_tries.items() if wins}

    def set_streaks(self, results: Iterable[bool]) -> None:
        """From whether each round was won, in order of finishing."""
        self.streak = self.best_streak = 0
        for won, run in groupby(results):
            self.streak = len(list(run)) if won else 0
            self.best_streak = max(self.best_streak, self.streak)

    def set_dailies(self, won_by_day: dict[date, bool]) -> None:
        """Take the daily streaks from every daily that was played on its day."""
        self.last_daily, self.daily_run, self.best_daily_streak = DailyStreak.of(won_by_day)
