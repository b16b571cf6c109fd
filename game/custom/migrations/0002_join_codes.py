from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from game.sharing.joining import new_join_code


def give_codes(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    rows = apps.get_model("custom", "wordset").objects
    for pk in list(rows.values_list("pk", flat=True)):
        rows.filter(pk=pk).update(join_code=new_join_code())


class Migration(migrations.Migration):
    dependencies = [("custom", "0001_initial")]

    operations = [
        migrations.AddField("wordset", "join_code", models.CharField(max_length=8, null=True)),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
    ]
