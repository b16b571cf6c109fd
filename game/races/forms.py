from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from game.choices import DEFAULT_LENGTH
from game.custom.models import WordSet
from game.forms import ShownTextField
from game.players.models import LENGTH_CHOICES, Player
from game.words.languages import LANGUAGE_CHOICES, LANGUAGES

MOST_WORDS, USUAL_WORDS, USUAL_SECONDS = 10, 3, 180
TIMES = [
    (30, gettext_lazy("30 seconds")),
    *(
        (60 * n, format_lazy(ngettext_lazy("{count} minute", "{count} minutes", n), count=n))
        for n in (1, 2, 3, 5, 10)
    ),
]


class JoinForm(forms.Form):
    nickname = ShownTextField(gettext_lazy("Your nickname"))


class RaceForm(JoinForm):
    words = forms.IntegerField(
        label=gettext_lazy("How many words"),
        min_value=1,
        max_value=MOST_WORDS,
        initial=USUAL_WORDS,
        required=False,
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language"), choices=LANGUAGE_CHOICES, required=False
    )
    length = forms.TypedChoiceField(
        label=gettext_lazy("Letters in English words"),
        choices=LENGTH_CHOICES,
        coerce=int,
        initial=DEFAULT_LENGTH,
        required=False,
    )
    seconds = forms.IntegerField(
        label=gettext_lazy("Time for each word"),
        min_value=1,
        max_value=3600,
        initial=USUAL_SECONDS,
        required=False,
        widget=forms.Select(choices=TIMES),
    )
    set = forms.ModelChoiceField(
        WordSet.objects.none(),
        label=gettext_lazy("Words"),
        empty_label=gettext_lazy("Everyday words"),
        required=False,
        help_text=gettext_lazy(
            "With your own words, you only watch. Their set is closed, so nobody can peek."
        ),
        error_messages={"invalid_choice": gettext_lazy("That isn’t one of your own sets.")},
    )

    def __init__(self, player: Player, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["set"].queryset = own = WordSet.objects.of(player)  # type: ignore[attr-defined]
        self.fields["nickname"].required = not (self["set"].value() or (own and not self.is_bound))
        if not own:
            self.fields["set"].widget = forms.HiddenInput()
        elif str(self["set"].value()) in map(str, own.values_list("pk", flat=True)):
            self.fields["words"].initial = None
            self.fields["words"].widget.attrs["placeholder"] = _("All")
            if not self.is_bound:
                for name in ("nickname", "language", "length"):
                    del self.fields[name]

    def clean(self) -> None:
        language, length = self.cleaned_data.get("language"), self.cleaned_data.get("length")
        is_dealt = language and length and not self.cleaned_data.get("set")
        if is_dealt and length not in LANGUAGES[str(language)].lengths:
            self.add_error("length", _("That language has no words of that length. Choose 5."))

    @property
    def settings(self) -> dict[str, Any]:
        chosen, word_set = self.cleaned_data, self.cleaned_data["set"]
        return {
            "nickname": chosen["nickname"],
            "words": chosen["words"] or (len(word_set.words) if word_set else USUAL_WORDS),
            "length": chosen["length"] or DEFAULT_LENGTH,
            "seconds": chosen["seconds"] or USUAL_SECONDS,
            "word_set": word_set,
            "language": word_set.language if word_set else chosen["language"] or "en",
        }
