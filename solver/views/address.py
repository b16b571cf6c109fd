"""A solver page's address holds all of its state, so every link on it is another address."""

import numpy as np
from django.http import QueryDict
from django.urls import reverse

from solver.lexicon import Flags, marks_of
from solver.rows import Entry
from solver.views.query import SolverQuery


class SolverAddress(SolverQuery):
    # The name of the page's route.
    name: str

    def address(self, entries: list[Entry], query: QueryDict | None = None) -> QueryDict:
        """The page's query with these rows, and with no option that is at its default."""
        given, address = self.query if query is None else query, QueryDict(mutable=True)
        for entry in entries:
            address.appendlist("row", str(entry))
        for name, default in self.form.defaults.items():
            if (value := given.get(name, "")) not in ("", str(default)):
                address[name] = value
        for word in given.getlist("rejected"):
            address.appendlist("rejected", word)
        return address

    def url(self, query: QueryDict) -> str:
        return f"{reverse(f'solver:{self.name}')}?{query.urlencode(safe=':')}".rstrip("?")

    def urls_with(self, words: list[str], possible: Flags) -> list[str]:
        """The page with each word as its next row, in the palest colours that it can get."""
        guesses = np.array([self.lexicon.index[word] for word in words], int)
        table = self.lexicon.patterns(guesses, np.flatnonzero(possible))
        urls = []
        for word, patterns in zip(words, table, strict=True):
            outcomes = [marks_of(pattern, self.length) for pattern in np.unique(patterns).tolist()]
            next_row = Entry(word, "").coloured(min(outcomes, key=sum))
            urls.append(self.url(self.address([*self.entries, next_row])))
        return urls
