"""Who is playing.

An account is known by its session, and a guest by a cookie of their own. The two never share a
cookie, so no reply to a guest can undo a sign-in that it crosses.
"""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import IntegrityError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from game.errors import StaleError
from game.players.models import Browser, BrowserQuerySet, Loss, Player
from game.sentences import say
from game.web import cookies, limits
from game.words.languages import LANGUAGES

GUEST_COOKIE, DEVICE_COOKIE = "guest", "device"
# In a session: the stamp of the guest who signed in, whose open pages go on working.
MERGED_KEY = "merged"
# A renewed session cookie could replace a newer one, so it is sent seldom.
SESSION_RENEWAL, RENEWED_KEY = timedelta(days=30), "renewed"


class Request(HttpRequest):
    """A request that has been through the middleware."""

    htmx: HtmxDetails
    visitor: "Visitor"


_LOSSES: dict[str, Any] = {
    Loss.IN_ACCOUNT: gettext_lazy("Your record is now in an account."),
    Loss.UNLINKED: gettext_lazy("This browser was unlinked from your record."),
}


class PlayerChangedError(Exception):
    """The request was meant for a player who isn't the one here now."""

    def __init__(self, *, signed_out: bool, cause: str = "") -> None:
        usual = (
            _("You were signed out.")
            if signed_out
            else _("The player in this browser has changed.")
        )
        super().__init__(" ".join([str(cause or usual), say("nothing_done", "Nothing was done.")]))
        self.is_usual = not cause
        self.signed_out = signed_out


class Visitor:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        cookie = request.COOKIES.get(GUEST_COOKIE, "")
        self.secret = cookie if re.fullmatch("[0-9a-z]{32}", cookie) else ""
        # The browser's first key, which outlasts a sign-out. It opens nothing.
        device = request.COOKIES.get(DEVICE_COOKIE, "")
        self._device = device if re.fullmatch("[0-9a-f]{64}", device) else self.key
        self.sends_cookie = False
        self.had_signed_in = False
        # What a sign-in during this request did with the guest's rounds, in words.
        self.merge_report = ""

    @property
    def key(self) -> str | None:
        return _key_of(self.secret) if self.secret else None

    @property
    def device(self) -> str:
        """Names this browser, whichever record it has."""
        if not self.secret:
            self.start_afresh()
        return self._device or _key_of(self.secret)

    # Django's, because Python 3.11's makes every thread wait while one of them queries.
    @cached_property
    def stored(self) -> Player | None:
        """Unlike `player`, it starts nothing."""
        user = self.request.user
        if user.is_authenticated:
            return getattr(user, "player", None)
        return Player.in_browser(self.key)

    @cached_property
    def player(self) -> Player:
        """Unsaved for someone who has only looked, so that a GET writes no rows."""
        user = self.request.user
        if user.is_authenticated:
            return self.stored or Player(user=user, language=first_language())
        guest = self.stored or self._guest_of_old_cookie()
        if guest and guest.user_id:
            guest, self.had_signed_in = None, True
        if self.had_signed_in or not self.secret:
            self.start_afresh()
        if guest is None:
            guest = Player(renewed_on=timezone.localdate(), language=first_language())
            guest.browser_key = self.key
        return guest

    @cached_property
    def browser(self) -> Browser | None:
        return Browser.objects.with_key(self.key)

    def _guest_of_old_cookie(self) -> Player | None:
        """The first release's guests have only a session's cookie. It becomes their own."""
        cookie = self.request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        if not cookie or self.browser or not (found := Browser.objects.with_key(_key_of(cookie))):
            return None
        self.secret, self.browser, self.sends_cookie, self._device = cookie, found, True, found.key
        return found.player

    def absence(self) -> str:
        """Why this browser no longer has the record that it had, if that was done elsewhere."""
        if self.player.user_id:
            return ""
        browser = self.browser
        if browser and browser.loss and (browser.went_to_id or browser.loss == Loss.UNLINKED):
            return browser.loss
        # Signing out here removes the cookie, so one that leads nowhere was ended elsewhere.
        had_session = self.request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        return "signed-out" if had_session and self.request.session.is_empty() else ""

    def other_browsers(self) -> BrowserQuerySet:
        """Those that share this one's record."""
        return Browser.objects.of(self.player).exclude(key=self.key)

    def stored_guest(self) -> Player | None:
        """Read afresh, whoever is signed in."""
        vars(self).pop("browser", None)
        guest = Player.in_browser(self.key) or self._guest_of_old_cookie()
        return guest if guest and not guest.user_id else None

    def start_afresh(self) -> None:
        self.secret, self.sends_cookie, self.browser = secrets.token_hex(16), True, None
        vars(self).pop("stored", None)

    def check_page(self, stamp: str) -> None:
        """A page names the player that it was made for, in the forms that act as them."""
        if not stamp or stamp in (self.player.stamp, self.request.session.get(MERGED_KEY)):
            return
        if (loss := self.absence()) in Loss.values:
            raise PlayerChangedError(signed_out=loss == Loss.IN_ACCOUNT, cause=_LOSSES[loss])
        if not (self.browser and stamp == self.browser.former_stamp):
            raise PlayerChangedError(signed_out=stamp.startswith("u") and not self.player.user_id)

    @contextmanager
    def acting(self) -> Iterator[Player]:
        """For a block that writes to the player's record, and may be the first to store it."""
        player = self.player
        if self.had_signed_in:  # This request left before a sign-in's reply arrived.
            raise PlayerChangedError(signed_out=False)
        stamp = player.stamp
        if not stamp:
            limits.count(limits.NEW_GUESTS, self.request)
            self.sends_cookie = True
        try:
            yield player
        except Exception as error:
            self._forget()  # Its player may hold the id of a row that was rolled back.
            if isinstance(error, IntegrityError | StaleError) and self._is_gone(player, stamp):
                raise PlayerChangedError(signed_out=bool(player.user_id)) from error
            raise

    def _forget(self) -> None:
        for name in ("stored", "player", "browser"):
            vars(self).pop(name, None)

    def _is_gone(self, player: Player, stamp: str) -> bool:
        """A write fails if a sign-in or a deletion took its player away first."""
        if player.user_id:
            return not get_user_model().objects.filter(pk=player.user_id).exists()
        return stamp not in (self.player.stamp, "") or self.had_signed_in

    def renew_cookie(self) -> None:
        """Note the day's visit, and push back the expiry of the player's cookie."""
        player, today = self.player, timezone.localdate()
        if player.user_id:
            renewed = self.request.session.get(RENEWED_KEY)
            if not renewed or date.fromisoformat(renewed) + SESSION_RENEWAL <= today:
                self.request.session[RENEWED_KEY] = today.isoformat()
        elif self.browser and self.browser.guest and self.browser.renewed_on != today:
            Browser.objects.filter(key=self.key).update(renewed_on=today)
            self.sends_cookie = True
        if player.pk and player.renewed_on != today:
            Player.objects.filter(pk=player.pk).update(renewed_on=today)

    def finish(self, response: HttpResponse) -> None:
        # With a page, so that a move is one commit. One that can't be stored waits for the next.
        if self.request.method == "GET" and "player" in vars(self) and response.status_code < 400:
            with suppress(OperationalError):
                self.renew_cookie()
        if self.sends_cookie:
            response.set_cookie(GUEST_COOKIE, self.secret, **cookies.private())
            if self.device != self.key:
                response.set_cookie(DEVICE_COOKIE, self.device, **cookies.private())
        if self.request.method == "POST" and "player" in vars(self):
            response["X-Player"] = self.player.stamp  # A guest's first move gives them one.


def first_language() -> str:
    """Of the words: that of the pages, until the player has a record."""
    code = (get_language() or "")[:2]
    return code if code in LANGUAGES else "en"


def _key_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
