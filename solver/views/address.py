"""A solver page's address holds all of its state, so every link on it is another address."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlsplit

from django.http import QueryDict
from django.urls import reverse

from game.pasted.rows import Entry
from solver.advice.clues import MAX_REJECTED
from solver.advice.question import OPTIONS, Question, read_question, seated_letter
from solver.views import editing


@dataclass(frozen=True)
class Address:
    sent: QueryDict
    question: Question
    # A suggested word that was chosen, and has no colours yet.
    waiting: str

    @classmethod
    def read(cls, solver: str, sent: QueryDict) -> Self:
        """A page's query, or what its row editor sent."""
        question = read_question(solver, sent, sent.getlist("row"), sent.getlist("rejected"))
        if "word" not in sent:
            return cls(sent, question, question.alphabet.fold(sent.get("next", "").strip()))
        sent = sent.copy()
        if question.length not in question.lengths:  # The language has just been changed.
            sent["length"] = str(question.lengths[0])
            return cls.read(solver, sent)
        sent.setlist("word", [*map(question.alphabet.fold, sent.getlist("word"))])
        entries, waiting = editing.rows_of(sent, question.length, seated_letter(solver))
        return cls(sent, replace(question, entries=tuple(entries)), waiting)

    def with_pasted_grid(self) -> Self:
        """With its rows in a pasted grid's colours, and at that grid's length and mode."""
        asked, sent = self.question, self.sent.copy()
        if not sent.get("grid", "").strip() or any(name in sent for name in editing.ROW_BUTTONS):
            return self
        lengths = (asked.length, *asked.lengths)
        grid = editing.read_grid(
            sent.get("grid", ""), lengths, seated_letter(asked.solver), asked.language
        )
        waiting = [Entry(self.waiting, "0" * asked.length)] if self.waiting else []
        for name in (*editing.FORM_FIELDS, "next"):
            sent.pop(name, None)
        rows = editing.paint([*asked.entries, *waiting], grid.rows)
        sent.setlist("row", [str(row) for row in rows])
        sent["length"] = str(len(grid.colours[0]))
        if grid.hard:
            sent["hard"] = "on"
        return self.read(asked.solver, sent)

    def query(self, entries: Sequence[Entry], **changes: Iterable[str]) -> QueryDict:
        """With these rows, and with no option that is at its default."""
        query = QueryDict(mutable=True)
        query.setlist("row", [str(entry) for entry in entries])
        for name in OPTIONS[self.question.solver]:
            if (value := self.sent.get(name, "")) not in ("", str(getattr(Question, name))):
                query[name] = value
        for name, values in ({"rejected": self.question.rejected} | changes).items():
            query.setlist(name, list(filter(None, values)))
        return query

    def url_of(self, entries: Sequence[Entry], **changes: Iterable[str]) -> str:
        # An address with no query at all opens with the options that were last chosen.
        query = self.query(entries, **changes).urlencode(safe=":") or "pool=common"
        return f"{reverse(f'solver:{self.question.solver}')}?{query}"

    def url_with(self, word: str, **changes: Iterable[str]) -> str:
        """The page with this word as its next row, waiting for its colours."""
        return self.url_of(self.question.entries, next=[word], **changes)

    def url_rejecting(self, word: str) -> str:
        """A word of the advice. The rest of the page stays as it is."""
        rejected = [*self.question.rejected, word]
        if word == self.waiting:
            return self._url_here(rejected=rejected, next=[], undo=[f"{word}:"])
        return self._url_here(rejected=rejected, undo=[word])

    def url_rejecting_the_last_row(self) -> str:
        *earlier, last = self.question.entries
        return self.url_of(earlier, rejected=[*self.question.rejected, last.word], undo=[str(last)])

    def rejections(self) -> dict[str, str]:
        """Each rejected word, with the address that allows it again."""
        shown = self.question.rejected[: 2 * MAX_REJECTED]
        return {word: self._url_here(rejected=self._without(word)) for word in shown}

    def undo(self) -> tuple[str, str] | None:
        """The word just rejected, and the way back. A colon says that it was a row."""
        word, was_a_row, colours = self.sent.get("undo", "").partition(":")
        if word not in self.question.rejected:
            return None
        rejected, entries = self._without(word), self.question.entries
        if colours:
            return word, self.url_of([*entries, Entry(word, colours)], rejected=rejected)
        return word, self._url_here(rejected=rejected, next=[word if was_a_row else self.waiting])

    def _without(self, word: str) -> list[str]:
        return [other for other in self.question.rejected if other != word]

    def _url_here(self, **changes: Iterable[str]) -> str:
        here = {"next": [self.waiting], "page": [self.sent.get("page", "")]}
        return self.url_of(self.question.entries, **(here | changes))


def rows_in(url: str) -> int:
    query = QueryDict(urlsplit(url).query)
    return len(query.getlist("row")) + ("next" in query)
