"""The settings' names, and the switches among them. Every command checks these, Django or not."""

import os
import re
from difflib import get_close_matches

PREFIX = "WORDGUESS_"
SWITCHES = (
    "WORDGUESS_DEBUG",
    "WORDGUESS_HSTS_PRELOAD",
    "WORDGUESS_PLAY_TOGETHER",
    "WORDGUESS_RATE_LIMIT",
    "WORDGUESS_REQUIRE_VOLUME",
    "WORDGUESS_SIGN_UPS",
)
NAMES = (
    *SWITCHES,
    "DATABASE_URL",
    "PORT",
    "WORDGUESS_CONTACT",
    "WORDGUESS_DAILY_BACKUPS",
    "WORDGUESS_DATA_DIR",
    "WORDGUESS_EMAIL_FROM",
    "WORDGUESS_EMAIL_URL",
    "WORDGUESS_LANGUAGE",
    "WORDGUESS_PROXIES",
    "WORDGUESS_PUBLIC_URL",
    "WORDGUESS_SECRET_KEY",
    "WORDGUESS_SITE_NAME",
    "WORDGUESS_SOLVER_ANSWERS",
    "WORDGUESS_SOLVER_DICTIONARY",
    "WORDGUESS_TIME_ZONE",
)
POSITIONS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}
# Kubernetes describes a service that is called wordguess in variables like these.
_OF_A_PLATFORM = re.compile(r"\w+_(SERVICE_|PORT_\d).*|\w+_PORT=(tcp|udp)://.*")


def position(name: str) -> str:
    return os.environ.get(name, "").strip().lower()


def fault() -> str:
    """What is wrong with the environment, if anything."""
    for name, value in os.environ.items():
        is_known = name in NAMES or _OF_A_PLATFORM.fullmatch(f"{name}={value}")
        if not is_known and (meant := _meant_by(name)):
            return f"{name} isn't a setting. The nearest is {meant}."
    for name in SWITCHES:
        if position(name) not in ("", *POSITIONS):
            return f"{name} must be on or off."
    return ""


def _meant_by(name: str) -> str:
    """A name that begins like ours may be further off than one that could be anyone's."""
    letters, prefix = _letters(name), _letters(PREFIX)
    if _nearest(letters[: len(prefix)], {prefix: PREFIX}, likeness=0.85):
        own = {_letters(known.removeprefix(PREFIX)): known for known in NAMES}
        words = set(name.upper().split("_")[1:]) - {"GUESS"}
        related = {key: known for key, known in own.items() if words & set(known.split("_"))}
        rest = letters[len(prefix) :]
        return _nearest(rest, own, likeness=0.65) or _nearest(rest, related, likeness=0)
    if "DATABASE_URL" in os.environ or name.endswith("_DATABASE_URL"):
        return ""
    return _nearest(letters, {"DATABASEURL": "DATABASE_URL"}, likeness=0.9)


def _letters(name: str) -> str:
    return re.sub("[^A-Z]", "", name.upper())


def _nearest(letters: str, names: dict[str, str], likeness: float) -> str:
    return "".join(names[found] for found in get_close_matches(letters, names, 1, likeness))
