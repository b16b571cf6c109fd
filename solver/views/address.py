"""A solver page's address holds all of its state, so every link on it is another address."""

from urllib.parse import urlsplit

from django.http import QueryDict
from django.urls import reverse

from game.pasted.rows import Entry
from solver.engine.lexicon import Flags
from solver.views.query import MAX_REJECTED, SolverQuery


class SolverAddress(SolverQuery):
    def address(self, entries: list[Entry], query: QueryDict | None = None) -> QueryDict:
        """The page's query with these rows, and with no option that is at its default."""
        given, address = self.query if query is None else query, QueryDict(mutable=True)
        for entry in entries:
            address.appendlist("row", str(entry))
        for name, default in self.form.defaults.items():
            if (value := given.get(name, "")) not in ("", str(default)):
                address[name] = value
        for word in self.rejected:
            address.appendlist("rejected", word)
        return address

    def url(self, query: QueryDict) -> str:
        # An address with no query at all is a new visitor's, which has another pool.
        return f"{reverse(f'solver:{self.name}')}?{query.urlencode(safe=':') or 'pool=everyday'}"

    def url_of(self, entries: list[Entry], **changes: list[str]) -> str:
        address = self.address(entries)
        for name, values in changes.items():
            address.setlist(name, list(filter(None, values)))
        return self.url(address)

    def urls_with(self, words: list[str], possible: Flags | None = None) -> list[str]:
        """The page with each word as its next row, waiting for its colours."""
        return [self.url_of(self.entries, next=[word]) for word in words]

    def url_rejecting(self, word: str) -> str:
        """The rest of the page stays as it is."""
        waiting, page = "" if word == self.waiting else self.waiting, self.query.get("page", "")
        rejected = [*self.rejected, word]
        return self.url_of(
            self.entries, rejected=rejected, next=[waiting], page=[page], undo=[word]
        )

    def rejections(self) -> dict[str, str]:
        """Each rejected word, with the address that allows it again."""
        kept = {"next": [self.waiting], "page": [self.query.get("page", "")]}
        return {
            word: self.url_of(self.entries, rejected=sorted({*self.rejected} - {word}), **kept)
            for word in self.rejected[: 2 * MAX_REJECTED]
        }


def rows_in(url: str) -> int:
    query = QueryDict(urlsplit(url).query)
    return len(query.getlist("row")) + ("next" in query)
