from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from solver.antiplay.par import first_par


def store_pars(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rounds = apps.get_model("antiplay", "AntiRound").objects.using(editor.connection.alias)
    finished = list(rounds.filter(finished_at__isnull=False).only("rules", "number"))
    for played in finished:
        played.par = first_par(played.rules, played.number)
    rounds.bulk_update(finished, ["par"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("antiplay", "0002_par")]

    operations = [migrations.RunPython(store_pars, migrations.RunPython.noop)]
