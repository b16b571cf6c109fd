import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.core.exceptions import ValidationError
from django.urls import Resolver404, resolve

from game import words
from game.stats.models import LENGTH_CHOICES, Layout, Player, Theme

WORD_NUMBER = re.compile(
    r"(?:word ?)?(?:#|№|no\.?|number)?\s*(\d{1,12}|\d{1,3}(?:[,.\s]\d{3}){1,3})\.?", re.IGNORECASE
)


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

    def apply_to(self, player: Player) -> None:
        for name, value in self.cleaned_data.items():
            setattr(player, name, value)
        player.save(update_fields=self.cleaned_data if player.pk else None)


class ReplayForm(forms.Form):
    """A word's number as people write it, or a link or a shared result that holds one."""

    length = forms.TypedChoiceField(choices=LENGTH_CHOICES, coerce=int)
    number = forms.CharField(required=False, max_length=2000)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            raise ValidationError("Choose 4, 5 or 6 letters, and type a word’s number.")
        typed, length = self.cleaned_data["number"], self.cleaned_data["length"]
        if link := self._board_link(typed):
            return {"url": link}
        series = words.series(length)
        match = WORD_NUMBER.fullmatch(typed)
        if not match:
            raise ValidationError(
                f"Type a number from 1 to {len(series.answers):,}, or paste a word’s link."
            )
        number = int(re.sub(r"\D", "", match[1]))
        try:
            series.check_number(number)
        except words.NoSuchWordError as error:
            raise ValidationError(f"There is no word {number:,}. {error}") from error
        return {"url": f"/play/{length}/{number}/"}

    @staticmethod
    def _board_link(typed: str) -> str | None:
        found = re.search(r"(?:/antiwordle)?/(?:play|daily)/[-\w/?=&]+", typed, re.I | re.A)
        if not found:
            return None
        link = urlsplit(found[0])
        path = link.path.lower().rstrip("/") + "/"
        try:
            is_board = resolve(path).url_name in ("word", "day")
        except Resolver404:
            return None
        return (f"{path}?{link.query}" if link.query else path) if is_board else None
