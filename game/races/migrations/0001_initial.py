import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import game.models
import game.sharing.joining


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("custom", "0009_no_chosen_in"),
        ("stats", "0011_daily_clock"),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "join_code",
                    models.CharField(
                        default=game.sharing.joining.new_join_code, max_length=8, unique=True
                    ),
                ),
                (
                    "token",
                    models.CharField(default=game.models.new_token, max_length=16, unique=True),
                ),
                ("language", models.CharField(default="en", max_length=2)),
                (
                    "length",
                    models.PositiveSmallIntegerField(
                        help_text="Of the words that the server deals."
                    ),
                ),
                ("seconds", models.PositiveSmallIntegerField(help_text="For each word.")),
                ("shows_colours", models.BooleanField(default=True)),
                (
                    "words",
                    models.JSONField(default=list, help_text="As spelled. A rematch adds its own."),
                ),
                (
                    "first",
                    models.PositiveIntegerField(
                        default=1, help_text="The latest match’s first word."
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        default=0, help_text="The last word that was begun."
                    ),
                ),
                ("starts_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ends_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "next_at",
                    models.DateTimeField(
                        blank=True, help_text="When the next word is due.", null=True
                    ),
                ),
                ("changes", models.PositiveIntegerField(default=0, editable=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
                (
                    "word_set",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="custom.wordset",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Racer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(max_length=30)),
                ("is_removed", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="racers",
                        to="races.race",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RaceRound",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("length", models.PositiveSmallIntegerField()),
                ("attempt", models.PositiveIntegerField(default=1)),
                ("moves", models.JSONField(blank=True, default=list)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "open"),
                            ("won", "won"),
                            ("lost", "lost"),
                            ("shelved", "shelved"),
                        ],
                        default="open",
                        max_length=7,
                    ),
                ),
                (
                    "counts",
                    models.BooleanField(default=True, help_text="Off for a word played again."),
                ),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("started_on", models.DateField(blank=True, null=True)),
                ("finished_on", models.DateField(blank=True, null=True)),
                (
                    "imported_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Empty if all of it was played on this site.",
                        null=True,
                    ),
                ),
                ("hard", models.BooleanField(default=False)),
                ("position", models.PositiveIntegerField()),
                (
                    "took",
                    models.DurationField(
                        blank=True, help_text="From the word’s start to a win.", null=True
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
                (
                    "racer",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="races.racer",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player"], name="races_rounds")],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("racer"), models.F("position"), name="races_one_round"
                    )
                ],
            },
        ),
    ]
