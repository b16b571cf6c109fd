from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0003_seats"),
    ]

    operations = [
        migrations.AddField(
            model_name="seatresult",
            name="hard",
            field=models.BooleanField(default=False),
        ),
    ]
