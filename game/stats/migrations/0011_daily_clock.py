from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0010_no_keys_or_bits"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="daily_clock",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="in dailies too"
            ),
        ),
    ]
