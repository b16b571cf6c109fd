from collections.abc import Sequence
from typing import Any

from django import forms

from game.choices import DEFAULT_LENGTH
from game.forms import ShownTextField
from game.groups.chats import is_phone_number
from game.groups.models import LONGEST_GROUP_NAME, Member, variants
from game.players.names import fold

NAMESAKE = "Another sender has this nickname too. Change it, or tick that they are one person."
SAME_PERSON = "They are one person: keep one result a day"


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


class SenderForm(forms.Form):
    """Whose results a chat's sender's are."""

    NEW, NOBODY = "new", "nobody"

    nickname = ShownTextField("The new seat’s nickname", required=False)
    is_same = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, seats: Sequence[Member], **options: Any) -> None:
        super().__init__(*args, **options)
        choices = [(self.NEW, "A new seat"), (self.NOBODY, "Nobody: leave them out")]
        choices += [(str(seat.pk), seat.nickname) for seat in seats]
        self.fields = {
            "seat": forms.ChoiceField(label="Who is this?", choices=choices)
        } | self.fields

    def clean(self) -> None:
        nickname = self.cleaned_data.get("nickname")
        if self.cleaned_data.get("seat") != self.NEW:
            self.errors.pop("nickname", None)
        elif nickname == "":
            self.add_error("nickname", "A new seat needs a nickname.")
        elif nickname and is_phone_number(nickname):
            self.add_error("nickname", "The group will see this, so it can’t be a phone number.")


def ask_about_namesakes(senders: Sequence[SenderForm]) -> None:
    """Two senders share a new seat only if the owner says that they are one person."""
    taken = set()
    for form in senders:
        if form.is_valid() and form.cleaned_data["seat"] == SenderForm.NEW:
            nickname = fold(form.cleaned_data["nickname"])
            if nickname in taken:
                form.fields["is_same"] = forms.BooleanField(label=SAME_PERSON, required=False)
                if not form.cleaned_data["is_same"]:
                    form.add_error("nickname", NAMESAKE)
            taken.add(nickname)
