from typing import Any

from django.db import migrations, models


def drop_used_links(apps: Any, editor: Any) -> None:
    apps.get_model("groups", "SeatLink").objects.filter(is_used=True).delete()


class Migration(migrations.Migration):
    dependencies = [("groups", "0006_last_group_names")]
    operations = [
        migrations.RunPython(drop_used_links, migrations.RunPython.noop),
        migrations.RemoveField("seatlink", "is_used"),
        migrations.AddField("seatlink", "used_by", models.CharField(blank=True, max_length=64)),
    ]
