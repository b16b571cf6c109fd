import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0008_note_codes"),
    ]

    operations = [
        migrations.AddField(
            model_name="removedresult",
            name="upload",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="groups.upload",
            ),
        ),
    ]
