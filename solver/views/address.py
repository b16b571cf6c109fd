"""A solver page's address holds all of its state, so every link on it is another address."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.http import QueryDict
from django.urls import reverse

from game.pasted.rows import Entry
from solver.advice.analysis import MAX_REJECTED
from solver.views.query import Query


@dataclass(frozen=True)
class Addresses:
    asked: Query

    def address(self, entries: list[Entry], **changes: Iterable[str]) -> QueryDict:
        """The page's query with these rows, and with no option that is at its default."""
        address = QueryDict(mutable=True)
        address.setlist("row", [str(entry) for entry in entries])
        for name, default in self.asked.form.defaults.items():
            if (value := self.asked.sent.get(name, "")) not in ("", str(default)):
                address[name] = value
        for name, values in ({"rejected": self.asked.rejected} | changes).items():
            address.setlist(name, list(filter(None, values)))
        return address

    def url(self, query: QueryDict) -> str:
        # An address with no query at all is a new visitor's, which has another pool.
        path = reverse(f"solver:{self.asked.solver}")
        return f"{path}?{query.urlencode(safe=':') or 'pool=everyday'}"

    def url_of(self, entries: list[Entry], **changes: Iterable[str]) -> str:
        return self.url(self.address(entries, **changes))

    def url_with(self, word: str) -> str:
        """The page with this word as its next row, waiting for its colours."""
        return self.url_of(self.asked.entries, next=[word])

    def url_rejecting(self, word: str) -> str:
        """A word of the advice. The rest of the page stays as it is."""
        if word == self.asked.waiting:
            return self._url_here(rejected=self._also(word), next=[], undo=[f"{word}:"])
        return self._url_here(rejected=self._also(word), undo=[word])

    def url_rejecting_the_last_row(self) -> str:
        *earlier, last = self.asked.entries
        return self.url_of(earlier, rejected=self._also(last.word), undo=[str(last)])

    def rejections(self) -> dict[str, str]:
        """Each rejected word, with the address that allows it again."""
        return {
            word: self._url_here(rejected=self._without(word))
            for word in self.asked.rejected[: 2 * MAX_REJECTED]
        }

    def undo(self) -> tuple[str, str] | None:
        """The word just rejected, and the way back. A colon says that it was a row."""
        word, was_a_row, colours = self.asked.sent.get("undo", "").partition(":")
        if word not in self.asked.rejected:
            return None
        rejected = self._without(word)
        if colours:
            return word, self.url_of([*self.asked.entries, Entry(word, colours)], rejected=rejected)
        return word, self._url_here(
            rejected=rejected, next=[word if was_a_row else self.asked.waiting]
        )

    def _also(self, word: str) -> list[str]:
        return [*self.asked.rejected, word]

    def _without(self, word: str) -> list[str]:
        return [other for other in self.asked.rejected if other != word]

    def _url_here(self, **changes: Iterable[str]) -> str:
        here = {"next": [self.asked.waiting], "page": [self.asked.sent.get("page", "")]}
        return self.url_of(self.asked.entries, **(here | changes))


def rows_in(url: str) -> int:
    query = QueryDict(urlsplit(url).query)
    return len(query.getlist("row")) + ("next" in query)
