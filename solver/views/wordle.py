from typing import Any
from urllib.parse import urlencode

import numpy as np
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.pasted.rows import Entry
from game.players.visitors import Request
from game.rules import TRIES
from game.rules.scoring import Guess, Mark
from game.stats.models import LENGTH_CHOICES
from game.views.table import Context
from game.web.marks import json_view
from game.words import LENGTHS
from solver.engine.lexicon import Flags
from solver.engine.rows import is_over
from solver.forms import WordleForm
from solver.site import lists, thinking
from solver.site.queue import BusyError
from solver.views import pages
from solver.views.adviser import Adviser
from solver.wordle.search import WordleStrategy, hard_mode
from solver.wordle.splits import split_of

SUGGESTIONS_SHOWN = 10


class WordleAdviser(Adviser):
    name = "wordle"
    form_class = WordleForm
    mark_names = {Mark.SUNK: "grey", Mark.LOOSE: "yellow", Mark.SEATED: "green"}
    lengths = LENGTHS
    example = Entry("match", "02222")

    @property
    def strategy(self) -> WordleStrategy:
        return lists.wordle(self.lexicon, self.asked.options["hard"])

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        return hard_mode(rows, word) if self.asked.options["hard"] else None

    def possible(self, rows: tuple[Guess, ...]) -> Flags:
        return self.lexicon.possible(self.fitting(rows))

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        return {"possible": int(self.possible(rows).sum())}

    def remark(self, rows: tuple[Guess, ...]) -> str:
        lost = "All six tries are used, so the game is lost. " * (len(rows) >= TRIES)
        return (lost + super().remark(rows)).strip()

    def suggestions(self, rows: tuple[Guess, ...], limit: int) -> list[Context]:
        lexicon, fitting = self.lexicon, self.fitting(rows)
        picks = thinking.picks(self.request, self.strategy, rows, rejected=self.asked.rejected)
        picks = [pick for pick in picks if not lexicon.offensive[lexicon.index[pick.word]]][:limit]
        guesses = np.array([lexicon.index[pick.word] for pick in picks], int)
        table = lexicon.patterns(guesses, np.flatnonzero(self.possible(rows)))
        splits = [split_of(patterns, lexicon.exact) for patterns in table]
        return [
            {
                "word": pick.word,
                "expected_left": split.expected_left,
                "worst_left": split.worst_left,
                "possible": split.may_win,
                "fits": bool(fitting[guess]),
                "everyday": bool(lexicon.everyday[guess]),
                "accepted": bool(lexicon.accepted[guess]),
                "expected_score": pick.guesses and round(len(rows) + pick.guesses, 3),
            }
            for pick, split, guess in zip(picks, splits, guesses, strict=True)
        ]

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        limit = self.asked.options["limit"]
        return {
            "legal": int(
                (self.strategy.legal(rows) & ~self.lexicon.flags(self.asked.rejected)).sum()
            ),
            **self.counts(rows),
            "answers": self.spell_out(self.possible(rows))[:limit],
            "suggestions": [] if is_over(rows) else self.suggestions(rows, limit),
        }

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        context = self.answers_context(self.possible(rows)) | {"is_lost": len(rows) >= TRIES}
        try:
            suggestions = self.suggestions(rows, SUGGESTIONS_SHOWN)
        except BusyError:
            return context | {"is_busy": True}
        for entry in suggestions:
            entry["url"] = self.addresses.url_with(entry["word"])
        return context | {
            "suggestions": suggestions,
            "pick": next(iter(suggestions), None),
            "tags_rare": any(entry["everyday"] for entry in suggestions),
        }

    def page_extras(self) -> Context:
        played = {"guesses": ",".join(entry.word for entry in self.asked.entries)}
        query = played | ({"hard": "on"} if self.asked.options["hard"] else {})
        return {"length_choices": LENGTH_CHOICES, "review_query": urlencode(query, safe=",")}


@require_safe
def wordle_page(request: Request) -> HttpResponse:
    return pages.page(request, WordleAdviser.query_of(request.GET), WordleAdviser)


@json_view
@require_safe
def wordle_api(request: Request) -> HttpResponse:
    return pages.api(WordleAdviser(request, WordleAdviser.query_of(request.GET)))
