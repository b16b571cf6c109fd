import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("coach", "0001_initial"),
        ("stats", "0005_linked_browsers"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(blank=True, help_text="The Times’s.", null=True),
                ),
                ("length", models.PositiveSmallIntegerField()),
                ("answer", models.CharField(max_length=6)),
                ("moves", models.JSONField()),
                ("hard", models.BooleanField(default=False)),
                (
                    "day",
                    models.DateField(help_text="Its number’s, or else the day that it was kept."),
                ),
                ("version", models.CharField(blank=True, max_length=80)),
                ("skill", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("habits", models.JSONField(blank=True, default=list)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "length", "-day"], name="coach_kept")],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("player"), models.F("number"), name="one_game_per_number"
                    )
                ],
            },
        ),
    ]
