from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0009_a_row_for_every_browser"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="player",
            name="guest_key",
        ),
        migrations.RemoveField(
            model_name="statistics",
            name="played_bits",
        ),
        migrations.AlterField(
            model_name="linkcode",
            name="used_by",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="player",
            name="renewed_on",
            field=models.DateField(blank=True, help_text="The day of their last visit.", null=True),
        ),
    ]
