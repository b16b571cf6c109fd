"""Short codes that people read from one screen and type on another."""

import re
import secrets
from typing import Self, TypeVar

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.sentences import say

# No vowels, so it spells nothing; nothing like 0 or 1; and no digits, which a phone hides away.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LONGEST_TYPED = 2000

C = TypeVar("C", bound=models.Model)


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _place in range(length))


def read_code(typed: str) -> str:
    """In any case and with any spacing, or from the link that holds it."""
    typed = typed[:LONGEST_TYPED]
    in_link = re.search(r"[?&]code=([-\w]+)", typed)
    return re.sub(r"[\W_]", "", in_link[1] if in_link else typed).upper()


def in_groups(code: str) -> str:
    size = 3 if len(code) % 3 == 0 else 4
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def fault_in(code: str, length: int) -> str:
    """Why it can't be anyone's code, if so."""
    if len(code) != length:
        return say(
            "code_length",
            "A code has {length} letters, and that has {count}.",
            length=length,
            count=str(len(code)),
        )
    if stray := next((sign for sign in code if sign not in LETTERS), ""):
        return say("stray_sign", "No code has “{stray}” in it. Please check it.", stray=stray)
    return ""


def digest(code: str) -> str:
    """Keyed, because a plain hash of something so short could be searched."""
    return salted_hmac("code", code, algorithm="sha256").hexdigest()


class CodeQuerySet(models.QuerySet[C]):
    def live(self) -> Self:
        return self.filter(expires_at__gt=timezone.now())

    def matching(self, code: str) -> Self:
        return self.live().filter(digest=digest(code))


class SingleUseCode(models.Model):
    """Only its digest is stored. Once used it is still found, as its form may be sent twice."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    used_by = models.CharField(max_length=64, blank=True)

    objects = CodeQuerySet.as_manager()

    class Meta:
        abstract = True
