from typing import Any

from django.db import migrations, models

import game.words.languages


def keep_taking_any_letters(apps: Any, schema_editor: Any) -> None:
    """Until now, no other language had a dictionary to check guesses against."""
    apps.get_model("custom", "WordSet").objects.exclude(language="en").update(any_guess=True)


class Migration(migrations.Migration):
    dependencies = [
        ("custom", "0009_no_chosen_in"),
    ]

    operations = [
        migrations.AlterField(
            model_name="wordset",
            name="language",
            field=models.CharField(
                choices=game.words.languages.language_choices, default="en", max_length=2
            ),
        ),
        migrations.RunPython(keep_taking_any_letters, migrations.RunPython.noop),
    ]
