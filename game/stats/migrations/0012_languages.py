from django.db import migrations, models

import game.words.languages


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0011_daily_clock"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="statistics",
            name="one_record_per_length",
        ),
        migrations.AddField(
            model_name="player",
            name="keyboard_chosen",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Or else QWERTY gives way to a language’s own.",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="language",
            field=models.CharField(
                choices=game.words.languages.language_choices,
                db_default="en",
                default="en",
                max_length=2,
                verbose_name="language of the words",
            ),
        ),
        migrations.AddField(
            model_name="statistics",
            name="language",
            field=models.CharField(db_default="en", default="en", max_length=2),
        ),
        migrations.AddConstraint(
            model_name="statistics",
            constraint=models.UniqueConstraint(
                models.F("player"),
                models.F("length"),
                models.F("language"),
                name="one_record_per_series",
            ),
        ),
    ]
