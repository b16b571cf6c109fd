from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import get_language_info, gettext_lazy
from django.utils.translation import gettext as _

from game.models import Round
from game.players.models import LENGTH_CHOICES, LONGEST_NAME, AntiwordleRules, Layout, Player, Theme
from game.players.names import clean_name
from game.players.writing import writing
from game.sentences import not_a_choice
from game.words.languages import LANGUAGE_CHOICES, LANGUAGES

DAILY_FIRST_CHOICES = [
    ("auto", gettext_lazy("Automatic")),
    ("on", gettext_lazy("Always")),
    ("off", gettext_lazy("Never")),
]
CLOCK_CHOICES = [
    ("auto", gettext_lazy("In practice")),
    ("on", gettext_lazy("Always")),
    ("off", gettext_lazy("Never")),
]
KEYBOARD_CHOICES = [("auto", gettext_lazy("The language’s own")), *Layout.choices]


def interface_choices() -> list[tuple[str, Any]]:
    """Each language is named in itself."""
    names = [
        (code[:2], get_language_info(code[:2])["name_local"]) for code in dict(settings.LANGUAGES)
    ]
    return [("auto", _("Automatic")), *((code, name.capitalize()) for code, name in names)]


class SwitchField(forms.TypedChoiceField):
    """`on` or `off`. Unlike a checkbox, leaving it out means "as it was"."""

    def __init__(self) -> None:
        super().__init__(choices=[("on", "on"), ("off", "off")], coerce="on".__eq__)


class PreferencesForm(forms.Form):
    """Any of the preferences, in any case. Those that are left out keep their values."""

    length = forms.TypedChoiceField(choices=LENGTH_CHOICES, coerce=int)
    language = forms.ChoiceField(choices=LANGUAGE_CHOICES)
    interface = forms.ChoiceField(choices=interface_choices)
    hard = SwitchField()
    daily_first = forms.ChoiceField(choices=DAILY_FIRST_CHOICES)
    clock = forms.ChoiceField(choices=CLOCK_CHOICES)
    theme = forms.ChoiceField(choices=Theme.choices)
    contrast = SwitchField()
    keyboard = forms.ChoiceField(choices=KEYBOARD_CHOICES)
    antiwordle_rules = forms.ChoiceField(choices=AntiwordleRules.choices)
    display_name = forms.CharField(required=False)

    def __init__(self, data: Any) -> None:
        sent = {name: data[name].strip() for name in self.base_fields if name in data}
        choices = [name for name in sent if isinstance(self.base_fields[name], forms.ChoiceField)]
        super().__init__(sent | {name: sent[name].lower() for name in choices})
        self.fields = {name: field for name, field in self.fields.items() if name in sent}

    def first_error(self) -> str:
        name = next(iter(self.errors))
        if choices := getattr(self.fields[name], "choices", None):
            return str(not_a_choice(name, dict(choices)))
        return str(self.errors[name][0])

    def clean_display_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["display_name"])
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from fault

    def clean(self) -> None:
        if chosen := self.cleaned_data.get("daily_first"):
            self.cleaned_data.update(daily_first=chosen == "on", daily_first_off=chosen == "off")
        if chosen := self.cleaned_data.get("clock"):
            self.cleaned_data.update(clock=chosen != "off", daily_clock=chosen == "on")
        if self.cleaned_data.get("interface") == "auto":
            self.cleaned_data["interface"] = ""
        if chosen := self.cleaned_data.get("keyboard"):
            layout = Layout.QWERTY if chosen == "auto" else chosen
            self.cleaned_data.update(keyboard=layout, keyboard_chosen=chosen != "auto")

    def apply_to(self, player: Player) -> None:
        length = self.cleaned_data.get("length")
        if length and length not in LANGUAGES[player.language].lengths:
            self.cleaned_data.setdefault("language", "en")  # It has every length.
        with writing(player):
            player.prefer(**self.cleaned_data)
            if "display_name" in self.cleaned_data:  # Even no name is now the player's choice.
                Round.objects.of(player).filter(shows_username=True).update(shows_username=False)


class ShownTextField(forms.CharField):
    """A line of text that other players will see."""

    def __init__(self, label: Any, longest: int = LONGEST_NAME, **options: Any) -> None:
        super().__init__(label=label, **options)
        self.longest = longest
        self.widget.attrs |= {"maxlength": longest, "autocomplete": "off"}

    def clean(self, value: Any) -> str:
        try:
            return clean_name(super().clean(value), self.longest)
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from fault
