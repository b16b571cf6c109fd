from typing import Any

from django.db import migrations

CODES = {
    "Imported, not played here": "imported",
    "Had played the word before": "replayed",
    "Played after its day": "late",
    "Had clues from another round of it": "foreseen",
    "Not under standard rules": "other rules",
    "Not under lenient rules": "other rules",
    "Not under hard rules": "other rules",
    "Asked the solver": "assisted",
    "Before the week they joined": "before joining",
}


def store_codes(apps: Any, schema_editor: Any) -> None:
    """Each reader gets a note in their own language."""
    results = apps.get_model("groups", "SeatResult").objects
    for sentence, code in CODES.items():
        results.filter(note=sentence).update(note=code)


class Migration(migrations.Migration):
    dependencies = [("groups", "0007_used_by")]

    operations = [migrations.RunPython(store_codes, migrations.RunPython.noop)]
