from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("antiplay", "0006_dailies"),
    ]

    operations = [
        migrations.AddField(
            model_name="antiround",
            name="has_own_rules",
            field=models.BooleanField(
                db_default=False, default=False, help_text="They were chosen for this round alone."
            ),
        ),
    ]
