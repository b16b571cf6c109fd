from django import forms

from game.custom.models import LONGEST_CLUE, LONGEST_TITLE
from game.forms import ShownTextField
from game.pasted.lists import MOST_WORDS, BadListError, read_words


class WordSetForm(forms.Form):
    words = forms.CharField(
        label="Your word, or words",
        required=False,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false", "autocomplete": "off"}),
        help_text=f"Up to {MOST_WORDS}, of 4 to 6 letters. Names and pasted lists are fine.",
    )
    title = ShownTextField("Title (optional)", LONGEST_TITLE, required=False)
    clue = ShownTextField("Clue (optional)", LONGEST_CLUE, required=False)

    def clean_words(self) -> list[str]:
        try:
            return read_words(self.cleaned_data["words"])
        except BadListError as error:
            raise forms.ValidationError(list(error.faults)) from error


class JoinForm(forms.Form):
    display_name = ShownTextField(
        "Your name (optional)",
        required=False,
        help_text="So that they know which rounds are yours.",
    )
