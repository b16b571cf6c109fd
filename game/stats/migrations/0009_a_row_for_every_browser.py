"""A player's first browser was a column of the player. It becomes a row like the others."""

from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils import timezone


def list_first_browsers(apps: Any, editor: Any) -> None:
    browsers = apps.get_model("stats", "Browser").objects
    browsers.filter(player=None).update(loss="unlinked")
    in_accounts = browsers.filter(player__user__isnull=False)
    in_accounts.update(went_to=F("player"), player=None, loss="in-account")
    for player in apps.get_model("stats", "Player").objects.exclude(guest_key=None).iterator():
        first = {"player": player, "linked_at": player.created_at}
        first["renewed_on"] = player.renewed_on or timezone.localdate()
        browsers.update_or_create(key=player.guest_key, defaults=first)


class Migration(migrations.Migration):
    dependencies = [("stats", "0008_browsers")]
    operations = [migrations.RunPython(list_first_browsers)]
