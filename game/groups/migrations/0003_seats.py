import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models

import game.sharing.joining


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0002_join_codes"),
        ("stats", "0005_linked_browsers"),
    ]

    operations = [
        migrations.CreateModel(
            name="SeatLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                ("is_used", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="SeatResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("won", models.BooleanField()),
                ("tries", models.PositiveSmallIntegerField()),
                ("points", models.PositiveSmallIntegerField()),
                (
                    "rows",
                    models.JSONField(
                        help_text="Colours only, such as 01200. A dot is a hint’s empty place."
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        blank=True, help_text="Why a win earned nothing.", max_length=60
                    ),
                ),
            ],
        ),
        migrations.AlterModelManagers(
            name="member",
            managers=[
                ("with_removed", django.db.models.manager.Manager()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="member",
            name="one_nickname_per_group",
        ),
        migrations.AddField(
            model_name="member",
            name="changed_hands_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="removed_at",
            field=models.DateTimeField(
                blank=True, help_text="The row stays, for the day that they come back.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="group",
            name="join_code",
            field=models.CharField(
                default=game.sharing.joining.new_join_code, max_length=8, unique=True
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="group",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                related_query_name="members",
                to="groups.group",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="stats.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                models.F("group"),
                models.F("folded_nickname"),
                condition=models.Q(("removed_at", None)),
                name="one_nickname_per_group",
            ),
        ),
        migrations.AddField(
            model_name="seatlink",
            name="seat",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="groups.member"
            ),
        ),
        migrations.AddField(
            model_name="seatlink",
            name="sender",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="groups.member"
            ),
        ),
        migrations.AddField(
            model_name="seatresult",
            name="seat",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="groups.member",
            ),
        ),
        migrations.AddConstraint(
            model_name="seatresult",
            constraint=models.UniqueConstraint(
                models.F("seat"), models.F("day"), name="one_result_per_day"
            ),
        ),
    ]
