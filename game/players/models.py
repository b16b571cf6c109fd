"""Players and their browsers. Their tables and migrations are the `stats` app's."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.web.codes import SingleUseCode
from game.web.polling import fingerprint
from game.words.languages import LANGUAGES, language_choices
from game.words.series import SeriesName

LENGTH_CHOICES = [(length, str(length)) for length in LENGTHS]
LONGEST_NAME = 30


class Theme(models.TextChoices):
    SYSTEM = "system", gettext_lazy("System")
    LIGHT = "light", gettext_lazy("Light")
    DARK = "dark", gettext_lazy("Dark")


class Layout(models.TextChoices):
    QWERTY = "qwerty", "QWERTY"
    AZERTY = "azerty", "AZERTY"
    QWERTZ = "qwertz", "QWERTZ"
    DVORAK = "dvorak", "Dvorak"
    ALPHABETICAL = "alphabetical", gettext_lazy("A to Z")


class AntiwordleRules(models.TextChoices):
    STANDARD = "standard", gettext_lazy("Standard")
    LENIENT = "lenient", gettext_lazy("Lenient")
    HARD = "hard", gettext_lazy("Hard")


class Player(models.Model):
    """A guest or an account, with preferences. A visitor's stays unsaved until they act."""

    PREFERENCES = (
        "length",
        "language",
        "interface",
        "hard",
        "daily_first",
        "daily_first_off",
        "clock",
        "daily_clock",
        "theme",
        "contrast",
        "keyboard",
        "keyboard_chosen",
        "antiwordle_rules",
        "display_name",
    )

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    created_at = models.DateTimeField(auto_now_add=True)
    renewed_on = models.DateField(null=True, blank=True, help_text="The day of their last visit.")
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
    language = models.CharField(
        "language of the words",
        max_length=2,
        choices=language_choices,
        db_default="en",
        default="en",
    )
    interface = models.CharField(
        "language of the pages",
        max_length=2,
        blank=True,
        db_default="",
        default="",
        help_text="Empty for the browser’s.",
    )
    hard = models.BooleanField("hard mode", default=False)
    daily_first = models.BooleanField("open on today’s word", default=False)
    daily_first_off = models.BooleanField(
        db_default=False, default=False, help_text="With neither on, their habits decide."
    )
    clock = models.BooleanField("show the clock", db_default=True, default=True)
    daily_clock = models.BooleanField("in dailies too", db_default=False, default=False)
    theme = models.CharField(max_length=6, choices=Theme, default=Theme.SYSTEM)
    contrast = models.BooleanField("high contrast", default=False)
    keyboard = models.CharField(max_length=12, choices=Layout, default=Layout.QWERTY)
    keyboard_chosen = models.BooleanField(
        db_default=False, default=False, help_text="Or else QWERTY gives way to a language’s own."
    )
    antiwordle_rules = models.CharField(
        max_length=8, choices=AntiwordleRules, default=AntiwordleRules.STANDARD
    )

    # Of the browser of a guest who isn't stored yet.
    browser_key: str | None = None

    class Meta:
        app_label = "stats"

    def __str__(self) -> str:
        return self.user.get_username() if self.user else f"Guest {self.pk}"

    @classmethod
    def in_browser(cls, key: str | None) -> "Player | None":
        """In SQL because every guess asks, and the ORM takes longer to write it than to run it."""
        whose = 'SELECT player_id FROM stats_browser WHERE "key" = %s'
        found = cls.objects.raw(f"SELECT * FROM stats_player WHERE id = ({whose})", [key])
        return next(iter(found), None) if key else None

    @property
    def series(self) -> SeriesName:
        return SeriesName.nearest(self.length, self.language)

    @property
    def keyboard_choice(self) -> str:
        return self.keyboard if self.keyboard_chosen or self.keyboard != Layout.QWERTY else "auto"

    def layout_for(self, language: str) -> str:
        return LANGUAGES[language].layout if self.keyboard_choice == "auto" else self.keyboard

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

    @property
    def clock_choice(self) -> str:
        """Where a clock runs: `on`, `off`, or `auto` for everywhere but in a daily."""
        return "off" if not self.clock else "on" if self.daily_clock else "auto"

    def speak(self) -> None:
        """The rest of this request is in the language that they chose, if the site has it."""
        with suppress(LookupError):
            translation.activate(translation.get_supported_language_variant(self.interface))

    def prefer(self, **preferences: object) -> None:
        """Store only these, so that a change from another tab is left alone."""
        for name, value in preferences.items():
            setattr(self, name, value)
        Player.objects.filter(pk=self.pk).update(**preferences)

    def lock(self) -> None:
        """Hold this player's record until the transaction ends."""
        Player.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()


class Loss(models.TextChoices):
    """What was done to a browser's record from another browser."""

    IN_ACCOUNT = "in-account", "Your record is now in an account"
    UNLINKED = "unlinked", "This browser was unlinked from its record"


class BrowserQuerySet(models.QuerySet["Browser"]):
    def live(self) -> Self:
        """Those whose cookie hasn't run out."""
        return self.filter(renewed_on__gte=oldest_cookie())

    def of(self, guest: Player) -> Self:
        return self.live().filter(player=guest.pk or 0, player__user=None).order_by("linked_at")

    def with_key(self, key: str | None) -> "Browser | None":
        return next(iter(self.select_related("player").filter(key=key)), None) if key else None

    def claim(self, key: str, player: Player) -> None:
        """Raises IntegrityError if that browser has a player already."""
        given = {"player": player, "linked_at": timezone.now(), "renewed_on": timezone.localdate()}
        if not self.filter(key=key, player=None).update(**given):
            self.create(key=key, **given)

    def cut_off(self, account: Player | None = None) -> None:
        """The rows stay, so that each browser can be told where its record went."""
        loss = Loss.IN_ACCOUNT if account else Loss.UNLINKED
        self.update(player=None, loss=loss, went_to=account, former_stamp="")


class Browser(models.Model):
    """A browser, known by its `guest` cookie.

    Its player is a guest; or the account that it last signed in to, so that a request which
    crosses the sign-in starts no new guest.
    """

    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="+")
    key = models.CharField(max_length=64, unique=True, help_text="The hash of its cookie.")
    loss = models.CharField(max_length=10, choices=Loss, blank=True, help_text="Until dismissed.")
    went_to = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    former_stamp = models.CharField(
        max_length=20, blank=True, help_text="Of the guest that it was, whose open pages go on."
    )
    linked_at = models.DateTimeField(default=timezone.now)
    renewed_on = models.DateField(default=timezone.localdate)

    objects = BrowserQuerySet.as_manager()

    class Meta:
        app_label = "stats"

    def __str__(self) -> str:
        return f"Browser {self.pk}"

    @property
    def guest(self) -> Player | None:
        return self.player if self.player and not self.player.user_id else None

    @property
    def tag(self) -> str:
        """Names it in a form."""
        return fingerprint(self.key)


class LinkCode(SingleUseCode):
    """A guest's latest code for linking another browser."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")

    class Meta:
        app_label = "stats"


def oldest_cookie() -> date:
    """The last renewal of any cookie that still works. A browser's date may be two days off."""
    return timezone.localdate() - timedelta(days=2, seconds=settings.SESSION_COOKIE_AGE)
