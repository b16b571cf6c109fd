from typing import Any

import django.utils.timezone
from django.db import migrations, models


def date_addresses(apps: Any, editor: Any) -> None:
    apps.get_model("accounts", "User").objects.update(email_since=models.F("date_joined"))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_wipe_failed_sign_ins"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="email_since",
            field=models.DateTimeField(default=django.utils.timezone.now, editable=False),
        ),
        migrations.RunPython(date_addresses, migrations.RunPython.noop),
    ]
