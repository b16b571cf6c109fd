"""The owner's answers about a chat: whose seat each sender has, and what becomes of a result."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.forms import ShownTextField
from game.groups.senders import is_phone_number
from game.pasted.headings import FIRST_PUZZLE, number_on
from game.players.names import fold
from game.rounds.days import is_out_somewhere
from game.sentences import say

NAMESAKE = gettext_lazy(
    "Another sender has this nickname too. Change it, or tick that they are one person."
)
SAME_PERSON = gettext_lazy("They are one person: keep one result a day")


class SenderForm(forms.Form):
    NEW, NOBODY = "new", "nobody"

    seat = forms.CharField()
    nickname = ShownTextField(gettext_lazy("Their nickname"), required=False)
    is_same = forms.BooleanField(label=SAME_PERSON, required=False)

    def __init__(self, *args: Any, seats: Mapping[str, str], **options: Any) -> None:
        super().__init__(*args, **options)
        self.seats, self.is_a_namesake = seats, False

    def clean(self) -> None:
        seat, nickname = self.cleaned_data.get("seat"), self.cleaned_data.get("nickname")
        if seat != self.NEW:
            self.errors.pop("nickname", None)
            if seat and seat != self.NOBODY and seat not in self.seats:
                self.add_error("seat", _("That member has just gone. Choose again."))
        elif nickname == "":
            self.add_error("nickname", say("nickname_needed", "A new member needs a nickname."))
        elif nickname and is_phone_number(nickname):
            self.add_error(
                "nickname",
                say("phone_number", "The group will see this, so it can’t be a phone number."),
            )

    @property
    def choice(self) -> int | str | None:
        """A seat's id, a new one's nickname, or nobody."""
        if (seat := self["seat"].value()) in self.seats:
            return int(seat)
        return fold(self.cleaned_data.get("nickname", self.prefix)) if seat == self.NEW else None


def ask_about_namesakes(senders: Sequence[SenderForm]) -> None:
    """Two senders share a new seat only if the owner says that they are one person."""
    taken = set()
    for form in senders:
        if form.is_valid() and isinstance(nickname := form.choice, str):
            form.is_a_namesake = nickname in taken
            if form.is_a_namesake and not form.cleaned_data["is_same"]:
                form.add_error("nickname", NAMESAKE)
            taken.add(nickname)


class FindForm(forms.Form):
    counts = forms.BooleanField(
        label=gettext_lazy("Count it"), required=False, show_hidden_initial=True
    )
    sender = forms.CharField(
        label=gettext_lazy("Whose"),
        max_length=100,
        required=False,
        widget=forms.TextInput({"list": "names", "autocomplete": "off"}),
    )
    day = forms.DateField(
        label=gettext_lazy("Day"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    @property
    def is_wanted(self) -> bool:
        """Giving a result another sender or day says so as well as a tick."""
        return self["counts"].data or "counts" not in self.changed_data

    @property
    def is_moved(self) -> bool:
        return self.changed_data != ["counts"]

    def clean(self) -> None:
        if not self.has_changed() or not self.is_wanted:
            return
        if self.cleaned_data.get("sender") == "":
            self.add_error("sender", _("Say whose it is."))
        if not (day := self.cleaned_data.get("day")):
            self.errors.setdefault(
                "day", self.error_class([say("day_needed", "Say which day it is for.")])
            )
        elif day < FIRST_PUZZLE or not is_out_somewhere(day):
            self.add_error("day", say("no_such_day", "There has been no Wordle for that day."))
        else:
            self.cleaned_data["number"] = number_on(day)
