from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0012_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="interface",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="Empty for the browser’s.",
                max_length=2,
                verbose_name="language of the pages",
            ),
        ),
    ]
