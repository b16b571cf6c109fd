"""The first release knew a guest by a session, which a new secret key would have orphaned.

Each such session's cookie becomes one of its guest's browsers.
"""

import json
import zlib
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.core.signing import b64_decode
from django.db import migrations
from django.utils import timezone

COOKIE_LIFE = timedelta(days=400)


def contents(session_data: str) -> Any:
    """Without its signature, which may be of an earlier key. It comes from our own database."""
    payload = session_data.partition(":")[0]
    try:
        data = b64_decode(payload.removeprefix(".").encode())
        return json.loads(zlib.decompress(data) if payload.startswith(".") else data)
    except (ValueError, zlib.error):
        return {}


def list_their_browsers(apps: Any, editor: Any) -> None:
    players = apps.get_model("stats", "Player").objects
    keyless = dict(players.filter(user=None, guest_key=None).values_list("pk", "created_at"))
    sessions = apps.get_model("sessions", "Session").objects
    browser = apps.get_model("stats", "LinkedBrowser")
    for session in sessions.filter(expire_date__gt=timezone.now()).iterator():
        if (guest := contents(session.session_data).get("guest")) in keyless:
            browser.objects.create(
                player_id=guest,
                key=sha256(session.session_key.encode()).hexdigest(),
                linked_at=keyless[guest],
                renewed_on=min(session.expire_date - COOKIE_LIFE, timezone.now()).date(),
            )


class Migration(migrations.Migration):
    dependencies = [("stats", "0005_linked_browsers"), ("sessions", "0001_initial")]
    operations = [migrations.RunPython(list_their_browsers, migrations.RunPython.noop)]
