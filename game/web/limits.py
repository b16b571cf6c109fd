"""Rate limits that hold across workers.

The counts live in a small SQLite file of their own, so that counting never writes to the site's
database, and never waits for a player's move.
"""

import ipaddress
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from hashlib import sha256
from math import ceil
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.errors import TooManyError
from game.sentences import Sentence, say

logger = logging.getLogger(__name__)
MINUTE, HOUR = 60, 3600
# The same form within this time was sent twice.
DOUBLE_SEND = timedelta(minutes=1)
DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)


class Limit(NamedTuple):
    refusal: Sentence
    times: int
    seconds: int


# Each is for one address, and leaves room for a school behind it.
NEW_GUESTS = Limit(Sentence("new_guests", "Too many new players from your network."), 1000, HOUR)
SIGN_UPS = Limit(Sentence("sign_ups", "Too many sign-ups from your network."), 300, HOUR)
PASSWORD_CHECKS = Limit(
    Sentence("password_checks", "Too many password checks from your network."), 200, MINUTE
)
RESET_MAILS = Limit(
    Sentence("reset_mails", "Too many password resets from your network."), 60, HOUR
)
IMPORTS = Limit(Sentence("imports", "Too many imports from your network."), 60, HOUR)
NEW_GROUPS = Limit(Sentence("new_groups", "Too many new groups from your network."), 300, HOUR)
JOINS = Limit(Sentence("joins", "Too many new group members from your network."), 1000, HOUR)
NEW_SETS = Limit(Sentence("new_sets", "Too many new word sets from your network."), 300, HOUR)
NEW_ENTRANTS = Limit(
    Sentence("new_entrants", "Too many names given in word sets from your network."), 5000, HOUR
)
NEW_RACES = Limit(Sentence("new_races", "Too many new races from your network."), 300, HOUR)
NEW_RACERS = Limit(Sentence("new_racers", "Too many new racers from your network."), 5000, HOUR)
PASTED_RESULTS = Limit(
    Sentence("pasted_results", "Too many pasted results from your network."), 1000, HOUR
)
SEARCHES = Limit(Sentence("searches", "Too many solver searches from your network."), 600, MINUTE)
WRONG_JOIN_CODES = Limit(
    Sentence("wrong_join_codes", "Too many wrong joining codes from your network."),
    100,
    10 * MINUTE,
)
WRONG_DEVICE_CODES = Limit(
    Sentence("wrong_device_codes", "Too many wrong device codes from your network."),
    20,
    10 * MINUTE,
)
# These are for one mailbox and one entrant, whoever asks.
MAILS_TO_ONE_PERSON = Limit(
    Sentence("mails_to_one_person", "Too many password resets for this email address."), 5, HOUR
)
WRONG_DIGITS = Limit(Sentence("wrong_digits", "Too many wrong numbers for this name."), 5, HOUR)


def count(limit: Limit, whose: HttpRequest | str) -> None:
    """Count one use, by a request's address or by a name, or refuse it."""
    if not settings.RATE_LIMIT:
        return
    used, seconds = _use(f"{limit.refusal.code} {_name_of(whose)}", limit.seconds)
    if used > limit.times:
        raise TooManyError(f"{limit.refusal} {when_to_retry(seconds)}", seconds)


@contextmanager
def counting_failures(limit: Limit, whose: HttpRequest | str) -> Iterator[None]:
    """Counts a block that raises. It is counted first, or a burst could all get in at once."""
    count(limit, whose)
    yield
    if settings.RATE_LIMIT:
        _use(f"{limit.refusal.code} {_name_of(whose)}", limit.seconds, -1)


def _name_of(whose: HttpRequest | str) -> str:
    return whose if isinstance(whose, str) else asker_of(whose)


def asker_of(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


def is_repeat(what: str, seconds: int) -> bool:
    """Whether the same thing was done in the last few seconds. It is no limit, and is never off."""
    return _use(what, seconds)[0] > 1


def when_to_retry(seconds: int) -> str:
    if seconds > MINUTE:
        return say(
            "retry_in_minutes",
            "Please try again in {minutes} minutes.",
            minutes=ceil(seconds / MINUTE),
        )
    return _("Please try again in a minute.")


def _use(what: str, seconds: int, times: int = 1) -> tuple[int, int]:
    """How often it has been used, this time included, and the seconds until that count lapses."""
    now, path = time.time(), settings.DATA_DIR / "limits.sqlite3"
    key = sha256(f"{settings.SECRET_KEY} {what}".encode()).hexdigest()[:24]
    try:
        used, ends = _increment(path, key, now, now + seconds, times)
    except sqlite3.Error as error:
        logger.exception("Couldn't count in %s, so the request is allowed", path)
        if error.sqlite_errorcode in DAMAGED:
            path.unlink(missing_ok=True)  # The counts start afresh.
        return 1, 0
    return used, ceil(ends - now)


def _increment(path: Path, key: str, now: float, ends: float, times: int) -> tuple[int, float]:
    with closing(sqlite3.connect(path, timeout=5, isolation_level=None)) as store:
        store.executescript(
            "PRAGMA synchronous = OFF; BEGIN IMMEDIATE;"
            "CREATE TABLE IF NOT EXISTS counts (key TEXT PRIMARY KEY, used INT, ends REAL);"
            "CREATE INDEX IF NOT EXISTS by_end ON counts (ends);"
        )
        store.execute("DELETE FROM counts WHERE ends <= ?", [now])
        store.execute(
            "INSERT INTO counts VALUES (?, ?, ?)"
            " ON CONFLICT (key) DO UPDATE SET used = used + excluded.used",
            [key, times, ends],
        )
        used, ends = store.execute("SELECT used, ends FROM counts WHERE key = ?", [key]).fetchone()
        store.execute("COMMIT")
    return used, ends


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address) and not parsed.ipv4_mapped:
        return str(ipaddress.IPv6Address(parsed.packed[:8] + bytes(8)))
    return address
