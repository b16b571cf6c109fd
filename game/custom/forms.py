import re
import unicodedata
from collections.abc import Sequence
from typing import Any, cast

from charset_normalizer import from_bytes
from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.custom.models import LONGEST_CLUE, LONGEST_TITLE, Item
from game.errors import RefusedError
from game.forms import ShownTextField
from game.pasted.lists import Entry, Listing, read_list
from game.pasted.tables import NO_COLUMN, Choice
from game.rules.board import LONGEST_TYPED
from game.rules.settable import LONGEST_WORD, MOST_WORDS, SHORTEST_WORD, fault_in
from game.sentences import say
from game.words.alphabets import Alphabet
from game.words.languages import ALPHABETS, LANGUAGE_CHOICES

# Enough rows to choose the words from a year's list.
MOST_ROWS = 150
LARGEST_FILE = 64 * 1024
NO_WORDS = gettext_lazy("Type at least one word.")
TOO_MANY = gettext_lazy("That is {count} words, and a set takes up to {most}.")
TWICE = gettext_lazy("“{word}” is in the list twice. Untick one.")
NO_TEXT_FILE = gettext_lazy(
    "That file isn’t plain text. Save it as CSV, or copy its cells and paste them."
)
CHOICE_FIELDS = ("word_column", "clue_column", "first_row")
VERBATIM = {"spellcheck": "false", "autocomplete": "off", "autocapitalize": "off"}


class WordSetForm(forms.Form):
    """A set's settings, and a list as it was typed or pasted."""

    words = forms.CharField(
        label=gettext_lazy("Your word, or words"),
        required=False,
        strip=False,  # A spreadsheet's first cell may be empty.
        widget=forms.Textarea({"rows": 5} | VERBATIM),
        help_text=(
            format_lazy(
                gettext_lazy(
                    "Up to {most_words}, of {shortest_word} to {longest_word} letters. Paste a "
                    "list as you have it. For a clue, write “owl - it hoots”."
                ),
                most_words=MOST_WORDS,
                shortest_word=SHORTEST_WORD,
                longest_word=LONGEST_WORD,
            )
        ),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a file: CSV, text or Markdown"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.md,text/*"}),
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language"), choices=LANGUAGE_CHOICES, required=False
    )
    title = ShownTextField(gettext_lazy("Title (optional)"), LONGEST_TITLE, required=False)
    clue = ShownTextField(
        gettext_lazy("Clue for the whole set (optional)"), LONGEST_CLUE, required=False
    )
    any_guess = forms.BooleanField(
        label=gettext_lazy("Accept any letters as a guess"),
        required=False,
        help_text=gettext_lazy("Otherwise, guesses at words of 4 to 6 letters must be real words."),
    )
    requires_name = forms.BooleanField(
        label=gettext_lazy("Everyone must give a name"), required=False
    )

    def __init__(self, data: Any = None, files: Any = None, **options: Any) -> None:
        if data is not None:
            data = data.copy()
            data["language"] = data.get("language", "").strip().lower()
            for name in ("any_guess", "requires_name"):  # To a checkbox, any text means on.
                if data.get(name, "").strip().lower() == "off":
                    del data[name]
        super().__init__(data, files, **options)
        self.listing = Listing()

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS.get(self["language"].value(), ALPHABETS["en"])

    def clean_language(self) -> str:
        return self.alphabet.language

    def clean_file(self) -> None:
        """Its text becomes what was pasted, so that it can be shown and changed."""
        if not (upload := self.cleaned_data["file"]):
            return
        if self.cleaned_data.get("words", "").strip():
            raise forms.ValidationError(
                say("file_and_words", "Send either the file or the words above, not both.")
            )
        if upload.size > LARGEST_FILE:
            raise forms.ValidationError(
                say(
                    "file_too_large",
                    "That file is over {most} KB, the most.",
                    most=LARGEST_FILE // 1024,
                )
            )
        text = from_bytes(upload.read(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
        if text is None or "\0" in str(text):
            raise forms.ValidationError(NO_TEXT_FILE)
        self.data["words"] = self.cleaned_data["words"] = str(text)  # type: ignore[index]

    def clean(self) -> None:
        try:
            self.listing = listing_of(self.cleaned_data.get("words", ""), self.alphabet)
        except RefusedError as error:
            self.add_error("words", str(error))


def listing_of(text: str, alphabet: Alphabet, choice: Choice | None = None) -> Listing:
    listing = read_list(text, alphabet.language, choice)
    if (size := len(listing.entries)) > MOST_ROWS and not listing.table:
        raise RefusedError(TOO_MANY.format(count=size, most=MOST_WORDS))
    if len(listing.table) > MOST_ROWS + 10 or size > 2 * MOST_ROWS:
        raise RefusedError(TOO_MANY.format(count=max(size, len(listing.table)), most=MOST_WORDS))
    return listing


class TableForm(forms.Form):
    """A table in the editor, which gave its rows from `start` on, and the choice of its cells."""

    table = forms.CharField(strip=False)
    start = forms.IntegerField(min_value=0)
    word_column = forms.IntegerField(show_hidden_initial=True)
    clue_column = forms.IntegerField(show_hidden_initial=True)
    first_row = forms.IntegerField(show_hidden_initial=True)

    @property
    def choice(self) -> Choice:
        """Moving the words to the clues' column swaps the two."""
        choice = Choice(*map(self.cleaned_data.__getitem__, CHOICE_FIELDS))
        before = self.data.get("initial-word_column", "")
        if choice.words != choice.clues:
            return choice
        is_moved = "word_column" in self.changed_data and re.fullmatch("[0-9]{1,2}", before)
        return choice._replace(clues=int(before) if is_moved else NO_COLUMN)

    @property
    def is_chosen_again(self) -> bool:
        return "choose" in self.data or not set(CHOICE_FIELDS).isdisjoint(self.changed_data)


class ItemForm(forms.Form):
    """One word, to mend or to leave out."""

    is_kept = forms.BooleanField(required=False)
    word = forms.CharField(required=False, widget=forms.TextInput(VERBATIM))
    clue = ShownTextField(gettext_lazy("Clue"), LONGEST_CLUE, required=False)

    def __init__(self, *args: Any, alphabet: Alphabet, **options: Any) -> None:
        super().__init__(*args, **options)
        self.alphabet = alphabet

    def clean(self) -> None:
        word = self.cleaned_data.get("word", "")
        if not (self.cleaned_data["is_kept"] and (word or self["clue"].value())):
            self.cleaned_data["is_kept"] = False
            self.errors.clear()
        elif not word:
            self.add_error("word", _("This clue has no word. Type one, or untick it."))
        elif fault := fault_in(word, self.alphabet):
            self.add_error("word", str(fault))

    @property
    def played_as(self) -> str:
        """Its tiles, if they differ from its spelling."""
        word = (self["word"].value() or "")[:LONGEST_TYPED]
        folded = self.alphabet.fold(word)
        return folded.upper() if folded != word.lower() and self.alphabet.spells(folded) else ""


class BaseItemFormSet(forms.BaseFormSet):  # type: ignore[type-arg]
    def clean(self) -> None:
        seen = set()
        for form in self.forms:
            if form.cleaned_data.get("is_kept") and "word" in form.cleaned_data:
                spelling = unicodedata.normalize("NFC", form.cleaned_data["word"])
                form.cleaned_data["word"] = spelling
                if spelling.lower() in seen:
                    form.add_error("word", TWICE.format(word=form.alphabet.capitals(spelling)))
                seen.add(spelling.lower())
        kept = sum(form.cleaned_data.get("is_kept", False) for form in self.forms)
        if not kept:
            raise forms.ValidationError(NO_WORDS)
        if kept > MOST_WORDS:
            raise forms.ValidationError(TOO_MANY.format(count=kept, most=MOST_WORDS))

    def items(self) -> list[Item]:
        rows = (form.cleaned_data for form in self.forms)
        return [Item(row["word"], row["clue"]) for row in rows if row.get("is_kept")]

    def entries(self) -> list[Entry]:
        """As they were sent, right or wrong."""
        return [
            Entry(form["word"].value() or "", form["clue"].value() or "", form["is_kept"].value())
            for form in self.forms
        ]


ItemFormSet = forms.formset_factory(
    ItemForm, BaseItemFormSet, extra=0, max_num=2 * MOST_ROWS, absolute_max=2 * MOST_ROWS
)


def rows_of(entries: Sequence[Entry], alphabet: Alphabet) -> BaseItemFormSet:
    """Bound, so that a pasted list is checked just as a mended one is."""
    data = {"form-TOTAL_FORMS": str(len(entries)), "form-INITIAL_FORMS": str(len(entries))}
    for index, entry in enumerate(entries):
        values = {"word": entry.word, "clue": entry.clue, "is_kept": "on" * entry.is_kept}
        data |= {f"form-{index}-{name}": value for name, value in values.items()}
    return sent_rows(data, alphabet)


def sent_rows(data: Any, alphabet: Alphabet) -> BaseItemFormSet:
    return cast(BaseItemFormSet, ItemFormSet(data, form_kwargs={"alphabet": alphabet}))


class JoinForm(forms.Form):
    display_name = ShownTextField(
        gettext_lazy("Your name"),
        required=False,
        help_text=gettext_lazy("Whoever set these words sees it, and may show it to the class."),
    )


class RenameForm(forms.Form):
    name = ShownTextField(gettext_lazy("Their name"))
