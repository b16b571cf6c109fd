from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_dailies"),
        ("stats", "0012_languages"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="round",
            name="game_one_round_per_attempt",
        ),
        migrations.AddField(
            model_name="round",
            name="language",
            field=models.CharField(db_default="en", default="en", max_length=2),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                models.F("player"),
                models.F("length"),
                models.F("number"),
                models.F("attempt"),
                models.F("language"),
                name="game_one_round_per_attempt",
            ),
        ),
    ]
