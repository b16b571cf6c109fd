import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("custom", "0005_first_entrants"),
    ]

    operations = [
        migrations.AlterField(
            model_name="setround",
            name="entrant",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="custom.setentrant",
            ),
        ),
    ]
