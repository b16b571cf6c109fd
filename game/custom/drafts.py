"""A set's words on their way through the editor, and what the setter is asked about them."""

from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.translation import gettext_lazy

from game.custom.forms import TableForm, WordSetForm, listing_of, sent_rows
from game.errors import RefusedError
from game.pasted.lists import Doubt, Entry, Listing
from game.words.alphabets import Alphabet
from game.words.languages import ALPHABETS

QUESTIONS = {
    Doubt.HEADING: gettext_lazy("“{written}” looks like a heading. Is it a word to guess?"),
    Doubt.SEPARATE_WORDS: gettext_lazy("“{written}” is read as separate words. Is that right?"),
    Doubt.WORD_AND_CLUE: gettext_lazy(
        "“{written}” is read as the word “{word}” and its clue. Is that right?"
    ),
    Doubt.CUT: gettext_lazy("“{written}” is cut down to “{word}”. Is that right?"),
}
WHICH_COLUMNS = gettext_lazy("This is read as a table. Are the right columns and first row chosen?")
WHICH_LANGUAGE = gettext_lazy(
    "These words may not be English. Choose their language below, so that players get its letters."
)


@dataclass
class Draft:
    entries: list[Entry]
    # What was pasted, which gave the entries from `start` on.
    text: str = ""
    start: int = 0
    listing: Listing = field(default_factory=Listing)
    questions: list[str] = field(default_factory=list)
    is_mended: bool = False
    is_chosen_again: bool = False
    is_read_now: bool = False

    @property
    def has_news(self) -> bool:
        """Whether the setter has yet to see how something was read."""
        listing = self.listing
        pieces = sum(1 + bool(entry.clue) for entry in listing.entries)
        is_list = pieces > 1 and not self.is_mended
        has_more = listing.table or listing.title or listing.left_out
        return self.is_read_now and bool(is_list or has_more)


def draft_of(form: WordSetForm, sent: QueryDict) -> Draft:
    """The editor's rows, if it sent any, and then whatever was pasted."""
    form.is_valid()
    is_mended = "form-TOTAL_FORMS" in sent
    entries = sent_rows(sent, form.alphabet).entries() if is_mended else []
    draft = Draft(entries, is_mended=is_mended)
    if (picker := TableForm(sent)).is_valid():
        _take_table(draft, picker, form)
    if (text := form.cleaned_data.get("words", "")).strip():
        draft.text, draft.start, draft.listing = text, len(draft.entries), form.listing
        draft.entries += form.listing.entries
        draft.is_read_now = True
    if draft.is_read_now:
        draft.questions = _questions(draft.listing, form.alphabet)
    return draft


def _take_table(draft: Draft, picker: TableForm, form: WordSetForm) -> None:
    draft.text, draft.start = picker.cleaned_data["table"], picker.cleaned_data["start"]
    try:
        draft.listing = listing_of(draft.text, form.alphabet, picker.choice)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
        return
    if picker.is_chosen_again:
        mended, fresh = draft.entries[draft.start :], draft.listing.entries
        if picker.changed_data == ["table", "start", "clue_column"] and len(mended) == len(fresh):
            fresh = [old._replace(clue=new.clue) for old, new in zip(mended, fresh, strict=True)]
        draft.entries[draft.start :] = fresh
        draft.is_chosen_again = draft.is_read_now = True


def _questions(listing: Listing, alphabet: Alphabet) -> list[str]:
    """One of each kind. The editor marks every entry that has a doubt."""
    first = {entry.doubt: entry for entry in reversed(listing.entries)}
    questions = [str(WHICH_COLUMNS)] * (not listing.is_choice_sure)
    for doubt, question in QUESTIONS.items():
        if entry := first.get(doubt):
            questions.append(question.format(written=entry.written[:80], word=entry.word[:40]))
    written = "".join(entry.word for entry in listing.entries)
    is_foreign = any(other.fold(written) != alphabet.fold(written) for other in ALPHABETS.values())
    if alphabet.language == "en" and (is_foreign or listing.languages - {"en"}):
        questions.append(str(WHICH_LANGUAGE))
    return questions
