"""Turns what the row editor's form sends into the rows of a solver page's address."""

from itertools import zip_longest

from django.http import QueryDict

from game.pasted.rows import Entry
from game.rules.scoring import Mark

# What only the form sends. The address has `row` instead.
ROW_BUTTONS = ("cycle", "remove", "confirm", "update")
FORM_FIELDS = ("word", "colours", "grid", "waiting", *ROW_BUTTONS)


def entries_of(query: QueryDict, length: int) -> list[Entry]:
    if "word" not in query:
        return [Entry.parse(text) for text in query.getlist("row") if text.strip()]
    pairs = zip_longest(query.getlist("word"), query.getlist("colours"), fillvalue="")
    entries = []
    for index, (word, colours) in enumerate(pairs):
        entry = Entry(word.replace(":", ";").strip().lower(), colours)
        marks = entry.all_marks(length)
        for place, mark in enumerate(marks):
            if entry != blank_entry(length) and query.get("cycle") == f"{index}-{place}":
                marks[place] = Mark((mark + 1) % len(Mark))
        if query.get("remove") != str(index):
            entries.append(entry.coloured(marks))
    while entries and not entries[-1].word and not entries[-1].colours.strip("0"):
        entries.pop()
    return entries


def waiting_word(query: QueryDict) -> str:
    """A suggested word that was chosen, and has no colours yet."""
    if "word" not in query:
        return query.get("next", "").strip().lower()
    is_settled = "confirm" in query or query.get("cycle", "").startswith(
        f"{len(query.getlist('word')) - 2}-"
    )
    return "" if is_settled else query.get("waiting", "")


def blank_entry(length: int) -> Entry:
    return Entry("", "0" * length)


def paint(entries: list[Entry], grid: list[Entry]) -> list[Entry]:
    """Give the rows a pasted grid's colours, keeping the words that are already typed."""
    typed = [entry.word for entry in entries] + [""] * len(grid)
    painted = [Entry(row.word or word, row.colours) for row, word in zip(grid, typed, strict=False)]
    return painted + entries[len(grid) :]
