import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("custom", "0003_unique_join_codes"),
        ("stats", "0005_linked_browsers"),
    ]

    operations = [
        migrations.CreateModel(
            name="SetEntrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="In order of joining.")),
                ("name", models.CharField(max_length=40)),
                (
                    "is_named",
                    models.BooleanField(default=True, help_text="Off for a name like Player 3."),
                ),
                ("folded_name", models.TextField(editable=False)),
                ("outline", models.TextField(editable=False)),
                (
                    "chosen_in",
                    models.CharField(
                        blank=True,
                        help_text="The key of the browser in which it is their turn.",
                        max_length=64,
                    ),
                ),
                ("is_trial", models.BooleanField(default=False, help_text="The setter’s own.")),
                ("is_removed", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="setround",
            name="custom_one_round_per_attempt",
        ),
        migrations.AddField(
            model_name="wordset",
            name="any_guess",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordset",
            name="clues",
            field=models.JSONField(default=list, help_text="One for each word."),
        ),
        migrations.AddField(
            model_name="wordset",
            name="language",
            field=models.CharField(
                choices=[("en", "English"), ("es", "Spanish"), ("fr", "French"), ("de", "German")],
                default="en",
                max_length=2,
            ),
        ),
        migrations.AddField(
            model_name="wordset",
            name="requires_name",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordset",
            name="spellings",
            field=models.JSONField(default=list, help_text="The same, with their accents."),
        ),
        migrations.AlterField(
            model_name="setround",
            name="word",
            field=models.CharField(
                help_text="Its own copy, which outlasts the set.", max_length=10
            ),
        ),
        migrations.AlterField(
            model_name="wordset",
            name="words",
            field=models.JSONField(default=list, help_text="As they are played."),
        ),
        migrations.AddField(
            model_name="setentrant",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="stats.player"
            ),
        ),
        migrations.AddField(
            model_name="setentrant",
            name="word_set",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="custom.wordset",
            ),
        ),
        migrations.AddField(
            model_name="setround",
            name="entrant",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="custom.setentrant",
            ),
        ),
        migrations.AddIndex(
            model_name="setround",
            index=models.Index(fields=["player", "word_set", "position"], name="custom_rounds"),
        ),
        migrations.AddConstraint(
            model_name="setround",
            constraint=models.UniqueConstraint(
                models.F("entrant"),
                models.F("position"),
                models.F("attempt"),
                name="custom_one_round_per_attempt",
            ),
        ),
        migrations.AddIndex(
            model_name="setentrant",
            index=models.Index(fields=["word_set", "number"], name="custom_entrants"),
        ),
        migrations.AddConstraint(
            model_name="setentrant",
            constraint=models.UniqueConstraint(
                models.F("word_set"),
                models.F("folded_name"),
                condition=models.Q(("is_removed", False), ("is_trial", False)),
                name="one_name_per_set",
            ),
        ),
    ]
