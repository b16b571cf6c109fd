from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.choices import DEFAULT_LENGTH
from game.forms import ShownTextField
from game.groups.models import LONGEST_GROUP_NAME, TIMES, variants
from game.models import Round
from game.sentences import not_a_choice
from game.words.languages import LANGUAGE_CHOICES, LANGUAGES


def variant_choices() -> list[tuple[str, str]]:
    in_order = sorted(variants().items(), key=lambda one: (one[1][0] is not Round, one[0] == TIMES))
    return [(name, variant.label) for name, (_, variant) in in_order]


class NicknameForm(forms.Form):
    nickname = ShownTextField(
        gettext_lazy("Your nickname"), help_text=gettext_lazy("Only this group sees it.")
    )


class NameForm(forms.Form):
    name = ShownTextField(gettext_lazy("The group’s name"), LONGEST_GROUP_NAME)


class NewGroupForm(NicknameForm, NameForm):
    game = forms.ChoiceField(
        label=gettext_lazy("Its daily game"), choices=variant_choices, required=False
    )
    # For programs. The page offers each language as a game.
    language = forms.ChoiceField(choices=LANGUAGE_CHOICES, required=False, widget=forms.HiddenInput)
    field_order = ["name", "game", "nickname"]

    def clean(self) -> None:
        chosen = self.cleaned_data
        game, language = chosen.get("game") or str(DEFAULT_LENGTH), chosen.pop("language", "")
        if "language" in self.errors:
            self.add_error(None, str(not_a_choice("language", LANGUAGES)))
        elif language and variants()[game][1].series.language != language:
            game = f"{language}-{game}"
        if game in variants():
            chosen["game"] = game
        else:
            self.add_error("game", _("That game isn’t played in that language."))
