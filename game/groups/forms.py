from django import forms

from game.choices import DEFAULT_LENGTH
from game.forms import ShownTextField
from game.groups.models import LONGEST_GROUP_NAME, variants


def variant_choices() -> list[tuple[str, str]]:
    return sorted((name, variant.label) for name, (_, variant) in variants().items())


class NicknameForm(forms.Form):
    nickname = ShownTextField("Your nickname", help_text="Only this group sees it.")


class NameForm(forms.Form):
    name = ShownTextField("The group’s name", LONGEST_GROUP_NAME)


class NewGroupForm(NicknameForm, NameForm):
    game = forms.ChoiceField(
        label="Its daily game", choices=variant_choices, required=False, initial=DEFAULT_LENGTH
    )
    field_order = ["name", "game", "nickname"]

    def clean_game(self) -> str:
        return self.cleaned_data["game"] or str(DEFAULT_LENGTH)
