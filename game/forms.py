from typing import Any

from django import forms

from game.stats.models import LENGTH_CHOICES, AntiwordleRules, Layout, Player, Theme


class SwitchField(forms.TypedChoiceField):
    """`on` or `off`. Unlike a checkbox, leaving it out means "as it was"."""

    def __init__(self) -> None:
        super().__init__(choices=[("on", "on"), ("off", "off")], coerce="on".__eq__)


class OptionsForm(forms.Form):
    """Checks only the fields that were sent, in any case, and names a bad one's choices."""

    def __init__(self, data: Any) -> None:
        sent = {name: data[name].strip().lower() for name in self.base_fields if name in data}
        super().__init__(sent)
        self.fields = {name: field for name, field in self.fields.items() if name in sent}

    def first_error(self) -> str:
        name = next(iter(self.errors))
        if choices := getattr(self.fields[name], "choices", None):
            return f"“{name}” must be one of: {', '.join(str(value) for value, _ in choices)}."
        return f"“{name}”: {self.errors[name][0]}"


class PreferencesForm(OptionsForm):
    """Any of the preferences; those left out keep their values."""

    length = forms.TypedChoiceField(choices=LENGTH_CHOICES, coerce=int)
    hard = SwitchField()
    daily_first = SwitchField()
    theme = forms.ChoiceField(choices=Theme.choices)
    contrast = SwitchField()
    keyboard = forms.ChoiceField(choices=Layout.choices)
    antiwordle_rules = forms.ChoiceField(choices=AntiwordleRules.choices)

    def apply_to(self, player: Player) -> None:
        player.prefer(**self.cleaned_data)
