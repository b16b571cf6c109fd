import django.db.models.deletion
from django.db import migrations, models

import game.custom.models


class Migration(migrations.Migration):
    dependencies = [
        ("custom", "0006_every_round_has_an_entrant"),
        ("stats", "0007_carried_rivals"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="setentrant",
            options={"verbose_name": "entrant"},
        ),
        migrations.AddField(
            model_name="setentrant",
            name="digits",
            field=models.CharField(
                default=game.custom.models.new_digits,
                help_text="With them, they can go on in any browser.",
                max_length=3,
            ),
        ),
        migrations.AlterField(
            model_name="setentrant",
            name="is_removed",
            field=models.BooleanField(default=False, verbose_name="removed from the results"),
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("device", models.CharField(max_length=64)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="custom.setentrant",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        help_text="The browser’s record while the turn lasts, so that signing out ends it.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("device"), models.F("entrant"), name="one_turn_per_device"
                    )
                ],
            },
        ),
    ]
