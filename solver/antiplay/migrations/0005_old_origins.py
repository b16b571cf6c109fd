from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def mark_rounds(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rounds = apps.get_model("antiplay", "AntiRound").objects.using(editor.connection.alias)
    # Play always updated a round after starting it, and an import never did.
    rounds.filter(updated_at=F("started_at")).update(imported_at=F("started_at"))


class Migration(migrations.Migration):
    dependencies = [("antiplay", "0004_origins")]

    operations = [migrations.RunPython(mark_rounds, migrations.RunPython.noop)]
