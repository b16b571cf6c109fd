"""Turns what the row editor's form sends into the rows of a solver page's address."""

from itertools import zip_longest

from django.http import QueryDict

from game.scoring import Mark
from solver.rows import Entry

# What only the form sends. The address has `row` instead.
FORM_FIELDS = ("word", "colours", "cycle", "remove", "grid")


def entries_of(query: QueryDict, length: int) -> list[Entry]:
    if "word" not in query:
        return [Entry.parse(text) for text in query.getlist("row") if text.strip()]
    pairs = zip_longest(query.getlist("word"), query.getlist("colours"), fillvalue="")
    entries = []
    for index, (word, colours) in enumerate(pairs):
        entry = Entry(word.replace(":", ";").strip().lower(), colours)
        marks = entry.marks(length)
        for place, mark in enumerate(marks):
            if query.get("cycle") == f"{index}-{place}":
                marks[place] = Mark((mark + 1) % len(Mark))
        if query.get("remove") != str(index):
            entries.append(entry.coloured(marks))
    while entries and entries[-1] == blank_entry(length):
        entries.pop()
    return entries


def blank_entry(length: int) -> Entry:
    return Entry("", "0" * length)


def paint(entries: list[Entry], grid: list[Entry]) -> list[Entry]:
    """Give the rows a pasted grid's colours, keeping the words that are already typed."""
    typed = [entry.word for entry in entries] + [""] * len(grid)
    painted = [Entry(row.word or word, row.colours) for row, word in zip(grid, typed, strict=False)]
    return painted + entries[len(grid) :]
