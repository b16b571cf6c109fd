from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("antiplay", "0008_no_bits"),
        ("stats", "0012_languages"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="antiround",
            name="antiplay_one_round_per_attempt",
        ),
        migrations.AddField(
            model_name="antiround",
            name="language",
            field=models.CharField(db_default="en", default="en", max_length=2),
        ),
        migrations.AddConstraint(
            model_name="antiround",
            constraint=models.UniqueConstraint(
                models.F("player"),
                models.F("length"),
                models.F("number"),
                models.F("attempt"),
                models.F("language"),
                name="antiplay_one_round_per_attempt",
            ),
        ),
    ]
