from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from game.sharing.joining import new_join_code


def give_codes(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    rows = apps.get_model("groups", "group").objects
    for pk in list(rows.values_list("pk", flat=True)):
        rows.filter(pk=pk).update(join_code=new_join_code())


def reach_back(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    """A group begins with its earliest member's week, who may have been a day behind its maker."""
    groups = apps.get_model("groups", "group").objects
    for pk, first in groups.values_list("pk").annotate(first=models.Min("members__scores_from")):
        if first:
            groups.filter(pk=pk, first_day__gt=first).update(first_day=first)


class Migration(migrations.Migration):
    dependencies = [("groups", "0001_initial")]

    operations = [
        migrations.AddField("group", "join_code", models.CharField(max_length=8, null=True)),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
        migrations.RunPython(reach_back, migrations.RunPython.noop),
    ]
