"""Reads settings from the environment. A bad one gets a line that names it and shows no secret."""

import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

PERCENT_ENCODE = "percent-encode any / ? # or @ in its password (as %2F %3F %23 %40)"


def text(name: str) -> str:
    """Exactly as it is given: django-environ would take a leading $ for another variable."""
    return os.environ.get(name, "")


def switch(name: str) -> bool:
    return bool(environ.Env.parse_value(text(name), bool))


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
    if url.startswith("postgres") and not (find_spec("psycopg") or find_spec("psycopg2")):
        raise ImproperlyConfigured(f"{name} is for PostgreSQL, so install the postgres extra.")
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
        # The library takes a # in a password as it is, when nothing else is amiss.
        if url.startswith("sqlite") or not _splits_its_password(url.replace("#", "%23")):
            return config
    except (ValueError, KeyError):
        pass
    raise _unreadable(name)


def email(name: str) -> dict[str, Any]:
    if not (url := text(name).strip()):
        return {}
    if url.partition("://")[0] not in environ.Env.EMAIL_SCHEMES:
        raise ImproperlyConfigured(f"{name} must start with smtp+tls://, smtp+ssl:// or smtp://.")
    try:
        config: dict[str, Any] = environ.Env.email_url_config(url)
        if not _splits_its_password(url):
            return config
    except ValueError:
        pass
    raise _unreadable(name)


def _splits_its_password(url: str) -> bool:
    """A / ? or # ended the host early, so the @ that follows the password comes after it."""
    parts = urlsplit(url)
    return "@" in parts.path + parts.fragment or bool(re.match("[^=]*@", parts.query))


def _unreadable(name: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} can't be read. Check its port, and {PERCENT_ENCODE}.")
