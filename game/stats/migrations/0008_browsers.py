from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("stats", "0007_carried_rivals")]
    operations = [
        migrations.RenameModel("LinkedBrowser", "Browser"),
        migrations.AddField(
            "browser",
            "went_to",
            models.ForeignKey("stats.player", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField(
            "browser",
            "loss",
            models.CharField(
                blank=True,
                choices=[
                    ("in-account", "Your record is now in an account"),
                    ("unlinked", "This browser was unlinked from its record"),
                ],
                help_text="Until dismissed.",
                max_length=10,
            ),
        ),
    ]
