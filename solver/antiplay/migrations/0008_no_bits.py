from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("antiplay", "0007_own_rules"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="antistatistics",
            name="played_bits",
        ),
    ]
