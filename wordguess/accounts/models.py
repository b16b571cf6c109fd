from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

TAKEN = gettext_lazy("That username is taken.")


def fold(username: str) -> str:
    """What usernames are compared by. Done here, because SQLite folds only ASCII."""
    # Normalising is slow on a long text, and no username is written in this many characters.
    return AbstractUser.normalize_username(username.strip()[:1000]).strip().casefold()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=fold(username or ""))

    def username_for(self, typed: str) -> str:
        """What was typed, unless it is no username. An email address is its first holder's."""
        if "@" not in typed or self.filter(folded_username=fold(typed)).exists():
            return typed
        first = self.filter(email__iexact=typed).order_by("email_since", "pk").first()
        return first.username if first else typed


class User(AbstractUser):
    """A username keeps the case that it was chosen in, and is matched in any case."""

    folded_username = models.CharField(max_length=450, unique=True, editable=False)
    email_since = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **options: Any) -> None:
        self.folded_username = fold(self.username)
        if not User.objects.filter(pk=self.pk, email__iexact=self.email).exists():
            self.email_since = timezone.now()
        super().save(*args, **options)

    def clean(self) -> None:
        super().clean()
        # A form that has refused the name already leaves it as None.
        namesakes = User.objects.filter(folded_username=fold(self.username or ""))
        is_new = not namesakes.filter(pk=self.pk).exists()
        if is_new and "@" in (self.username or ""):  # Someone may sign in by it as their address.
            namesakes |= User.objects.filter(email__iexact=self.username)
        if namesakes.exclude(pk=self.pk).exists():
            raise ValidationError({"username": TAKEN})
