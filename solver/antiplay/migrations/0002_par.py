from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("antiplay", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="antiround",
            name="par",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The solver’s score on this word when the round ended.",
                null=True,
            ),
        ),
    ]
