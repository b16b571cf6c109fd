import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0004_dailies"),
    ]

    operations = [
        migrations.CreateModel(
            name="LinkCode",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "used_by",
                    models.CharField(blank=True, help_text="That browser’s key.", max_length=64),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LinkedBrowser",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="The hash of its cookie.", max_length=64, unique=True
                    ),
                ),
                (
                    "former_stamp",
                    models.CharField(
                        blank=True,
                        help_text="Of the guest that it was, whose open pages go on.",
                        max_length=20,
                    ),
                ),
                ("linked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("renewed_on", models.DateField(default=django.utils.timezone.localdate)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="stats.player",
                    ),
                ),
            ],
        ),
    ]
