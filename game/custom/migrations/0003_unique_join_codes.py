from django.db import migrations, models

import game.sharing.joining


class Migration(migrations.Migration):
    dependencies = [
        ("custom", "0002_join_codes"),
    ]

    operations = [
        migrations.AlterField(
            model_name="wordset",
            name="join_code",
            field=models.CharField(
                default=game.sharing.joining.new_join_code, max_length=8, unique=True
            ),
        ),
    ]
