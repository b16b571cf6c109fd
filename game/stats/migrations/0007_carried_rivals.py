from typing import Any

from django.db import migrations, models
from django.utils import timezone


def count_accounts_as_seen(apps: Any, editor: Any) -> None:
    """Their visits weren't noted, and a group's owner mustn't seem to have been away."""
    accounts = apps.get_model("stats", "Player").objects.exclude(user=None)
    accounts.update(renewed_on=timezone.localdate())


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0006_guests_of_sessions"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="carried_rivals",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Other such records, which a merge or an import brought, until one is chosen.",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="renewed_on",
            field=models.DateField(
                blank=True,
                help_text="The last visit of an account, or of a guest’s first browser.",
                null=True,
            ),
        ),
        migrations.RunPython(count_accounts_as_seen, migrations.RunPython.noop),
    ]
