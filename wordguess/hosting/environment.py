"""Reads settings from the environment. A bad one gets a line that names it and shows no secret."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured

from wordguess.hosting import variables

PERCENT_ENCODE = (
    "percent-encode any / ? # @ [ ] or % in its password (as %2F %3F %23 %40 %5B %5D %25)"
)
SYSTEM_ZONES = Path("/usr/share/zoneinfo")
SHORTEST_KEY = 16
STARTTLS_PORT, TLS_PORT = 587, 465
# With the port that each usually has.
MAIL_SCHEMES = {"smtp": 25, "smtp+tls": STARTTLS_PORT, "smtp+ssl": TLS_PORT, "smtps": TLS_PORT}


def check() -> None:
    if fault := variables.fault():
        raise ImproperlyConfigured(fault)


def text(name: str) -> str:
    """Exactly as it is given: django-environ would take a leading $ for another variable."""
    return os.environ.get(name, "")


def switch(name: str, *, default: bool) -> bool:
    return variables.POSITIONS[variables.position(name)] if variables.position(name) else default


def whole_number(name: str, meaning: str, *, default: int) -> int:
    given = text(name).strip() or str(default)
    if not given.isdecimal():
        raise ImproperlyConfigured(f"{name} must be {meaning}.")
    return int(given)


def secret(name: str) -> str:
    if text(name) and len(text(name).strip()) < SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"{name} must have at least {SHORTEST_KEY} characters. "
            "In a .env file, put it in single quotes, or a $ or # cuts it short."
        )
    return text(name)


def line(name: str, longest: int) -> str:
    given = " ".join(text(name).split())
    if len(given) > longest:
        raise ImproperlyConfigured(f"{name} can have at most {longest} characters.")
    return given


def language(name: str, codes: dict[str, str]) -> str:
    if (given := text(name).strip().lower() or "en") not in codes:
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join(codes)}.")
    return codes[given]


def time_zone(name: str) -> str:
    zone = text(name).strip() or "UTC"
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ImproperlyConfigured(f"{name} must be a name like Europe/Oslo.") from error
    # Django insists on the system's own copy, and some systems pack old names separately.
    if SYSTEM_ZONES.exists() and not (SYSTEM_ZONES / zone).exists():
        raise ImproperlyConfigured(
            f"{name} is {zone}, which this system lacks. "
            "Give the zone's current name, or install tzdata-legacy."
        )
    return zone


def public_url(name: str) -> SplitResult:
    url = text(name).strip().rstrip("/").lower()
    shape = re.fullmatch(r"https?://([-\w.]+|\[[\da-f:.]+\])(:\d+)?", url, re.ASCII)
    try:
        if not url or (shape and urlsplit(url).port != 0):
            return urlsplit(url)
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like https://words.example.org.")


def database(name: str) -> dict[str, Any]:
    if not (url := text(name).strip()):
        return {}
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured(f"{name} must start with postgres:// or sqlite://.")
    if url.startswith("sqlite") and url.removeprefix("sqlite://").strip("/") in ("", ":memory:"):
        raise ImproperlyConfigured(f"{name} must name a file, as in sqlite:////srv/words.sqlite3.")
    if url.startswith("postgres") and not find_spec("psycopg"):
        raise ImproperlyConfigured(f"{name} is for PostgreSQL, so install the postgres extra.")
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
        # The library takes a # in a password as it is, when nothing else is amiss.
        if url.startswith("sqlite") or not _misreads_its_password(url.replace("#", "%23")):
            return config
    except (ValueError, KeyError):
        pass
    raise _unreadable(name)


def email(name: str) -> dict[str, Any]:
    """Not django-environ's reading, which takes smtps:// for STARTTLS."""
    if not (url := text(name).strip()):
        return {}
    if (usual_port := MAIL_SCHEMES.get(url.partition("://")[0])) is None:
        raise ImproperlyConfigured(f"{name} must start with smtp+tls://, smtp+ssl:// or smtp://.")
    try:
        parts = urlsplit(url)
        port = parts.port or usual_port
        if _misreads_its_password(url) or parts.query or not parts.hostname:
            raise _unreadable(name)
    except ValueError:
        raise _unreadable(name) from None
    if port == TLS_PORT != usual_port:
        raise ImproperlyConfigured(f"{name} must start with smtp+ssl:// for port {port}.")
    if (port, usual_port) == (STARTTLS_PORT, TLS_PORT):
        raise ImproperlyConfigured(f"{name} must start with smtp+tls:// for port {port}.")
    return {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": usual_port == STARTTLS_PORT,
        "EMAIL_USE_SSL": usual_port == TLS_PORT,
    }


def _misreads_its_password(url: str) -> bool:
    parts = urlsplit(url)
    unquote(parts.password or "", errors="strict")  # A bare % may spell no character.
    # A / ? or # ended the host early, so the @ that follows the password comes after it.
    return "@" in parts.path + parts.fragment or bool(re.match("[^=]*@", parts.query))


def _unreadable(name: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} can't be read. Check its port, and {PERCENT_ENCODE}.")
