import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0004_hard_results"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="owner_changed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="group",
            name="owner_knows",
            field=models.BooleanField(default=True, help_text="Off until a new owner says so."),
        ),
        migrations.AddField(
            model_name="group",
            name="taken_from",
            field=models.CharField(
                blank=True, help_text="The owner who was away, if it was taken.", max_length=30
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="departure",
            field=models.CharField(
                blank=True,
                choices=[
                    ("left", "Left"),
                    ("removed", "Was removed"),
                    ("passed on", "Their seat was passed on"),
                ],
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="last_group_name",
            field=models.CharField(
                blank=True, help_text="As it was when they went.", max_length=60
            ),
        ),
        migrations.CreateModel(
            name="RemovedResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("tries", models.PositiveSmallIntegerField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="removed_results",
                        to="groups.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "digest",
                    models.CharField(
                        help_text="Of its form, which may be sent twice.", max_length=16
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to="groups.group",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="member",
            name="made_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="groups.upload",
            ),
        ),
        migrations.AddField(
            model_name="seatresult",
            name="earned_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="seatresult",
            name="upload",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="groups.upload",
            ),
        ),
    ]
