"""Turns what the row editor's form sends into the rows of a solver page's address."""

from itertools import zip_longest

from django.http import QueryDict

from game.choices import LENGTHS
from game.pasted.results import Shared, read_shared
from game.pasted.rows import BadRowsError, Entry
from game.rules.scoring import Mark
from game.sentences import Sentence

# What only the form sends. The address has `row` instead.
ROW_BUTTONS = ("cycle", "remove", "confirm", "update")
FORM_FIELDS = ("word", "colours", "grid", "waiting", *ROW_BUTTONS)


def rows_of(query: QueryDict, length: int, seated: str) -> tuple[list[Entry], str]:
    """The rows, and any word that is still waiting for its colours, which is sent as the last."""
    pairs = zip_longest(query.getlist("word"), query.getlist("colours"), fillvalue="")
    entries = []
    for index, (text, colours) in enumerate(pairs):
        entry = Entry.typed(text, seated)
        if not entry.colours or len(entry.word) != length:
            word = text.replace(":", ";").strip().lower()
            is_typed_over = index == _last_row(query) and query.get("waiting", "") not in ("", word)
            entry = _after_taps(Entry(word, "" if is_typed_over else colours), index, query, length)
        if query.get("remove") != str(index):
            entries.append(entry)
    while entries and not entries[-1].word and not entries[-1].colours.strip("0"):
        entries.pop()
    waiting, last = query.get("waiting", ""), _last_row(query)
    is_as_chosen = waiting in [text.strip().lower() for text in query.getlist("word")[last:]]
    is_settled = "confirm" in query or query.get("cycle", "").startswith(f"{last}-")
    if waiting and is_as_chosen and not is_settled and entries and entries[-1].word == waiting:
        return entries[:-1], waiting
    return entries, ""


def _after_taps(entry: Entry, index: int, query: QueryDict, length: int) -> Entry:
    marks = entry.all_marks(length)
    for place, mark in enumerate(marks):
        if entry != blank_entry(length) and query.get("cycle") == f"{index}-{place}":
            marks[place] = Mark((mark + 1) % len(Mark))
    return entry.coloured(marks)


def _last_row(query: QueryDict) -> int:
    """The form has a blank one after it."""
    return len(query.getlist("word")) - 2


def blank_entry(length: int) -> Entry:
    return Entry("", "0" * length)


def read_grid(
    text: str, lengths: tuple[int, ...] = LENGTHS, seated: str = "g", language: str = "en"
) -> Shared:
    """A solver needs squares. The first rows of a game are enough."""
    if not (shared := read_shared(text, lengths, seated, language)).rows:
        raise BadRowsError(
            Sentence("no_squares", "No coloured squares were found in what you pasted.")
        )
    if len(shared.rows) > shared.tries:
        shared.check_heading()
    return shared


def paint(entries: list[Entry], grid: list[Entry]) -> list[Entry]:
    """Give the rows a pasted grid's colours, keeping the words that are already typed.

    Rows that all bring new words of their own follow the others.
    """
    known = {entry.word for entry in entries}
    if all(row.word and row.word not in known for row in grid) and "" not in known:
        return entries + grid
    typed = [entry.word for entry in entries] + [""] * len(grid)
    painted = [Entry(row.word or word, row.colours) for row, word in zip(grid, typed, strict=False)]
    return painted + entries[len(grid) :]
