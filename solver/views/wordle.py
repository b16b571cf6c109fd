from typing import Any

import numpy as np
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.scoring import Guess, Mark
from game.stats.models import LENGTH_CHOICES
from game.views.marks import json_view
from game.views.table import Context
from game.visitors import Request
from game.words import LENGTHS
from solver import lists, thinking
from solver.forms import POOL_CHOICES, WordleForm
from solver.lexicon import Lexicon
from solver.queue import BusyError
from solver.rows import is_over
from solver.views.base import Solver
from solver.wordle.search import WordleStrategy, hard_mode
from solver.wordle.splits import split_of

SUGGESTIONS_SHOWN = 10


class WordleSolver(Solver):
    name = "wordle"
    form_class = WordleForm
    mark_names = {Mark.SUNK: "grey", Mark.LOOSE: "yellow", Mark.SEATED: "green"}
    lengths = LENGTHS

    @property
    def lexicon(self) -> Lexicon:
        return lists.solver_lexicon(self.length, self.options["pool"])

    @property
    def strategy(self) -> WordleStrategy:
        return lists.wordle(self.lexicon, self.options["hard"])

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        return hard_mode(rows, word) if self.options["hard"] else None

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        return {"possible": int(self.strategy.possible(rows).sum())}

    def suggestions(self, rows: tuple[Guess, ...], limit: int) -> list[Context]:
        lexicon, picks = self.lexicon, thinking.picks(self.request, self.strategy, rows)[:limit]
        guesses = np.array([lexicon.index[pick.word] for pick in picks], int)
        table = lexicon.patterns(guesses, np.flatnonzero(self.strategy.possible(rows)))
        splits = [split_of(patterns, lexicon.exact) for patterns in table]
        return [
            {
                "word": pick.word,
                "expected_left": split.expected_left,
                "worst_left": split.worst_left,
                "possible": split.may_win,
                "everyday": bool(lexicon.everyday[guess]),
                "expected_score": pick.guesses and round(len(rows) + pick.guesses, 3),
            }
            for pick, split, guess in zip(picks, splits, guesses, strict=True)
        ]

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        limit = self.options["limit"]
        return {
            "legal": int(self.strategy.legal(rows).sum()),
            **self.counts(rows),
            "answers": self.lexicon.spell(np.flatnonzero(self.strategy.possible(rows))[:limit]),
            "suggestions": [] if is_over(rows) else self.suggestions(rows, limit),
        }

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        possible = self.strategy.possible(rows)
        try:
            suggestions = self.suggestions(rows, SUGGESTIONS_SHOWN)
        except BusyError:
            return self.answers_context(possible) | {"is_busy": True}
        urls = self.urls_with([entry["word"] for entry in suggestions], possible)
        suggestions = [entry | {"url": url} for entry, url in zip(suggestions, urls, strict=True)]
        return {
            **self.answers_context(possible),
            "suggestions": suggestions,
            "pick": suggestions[0],
        }

    def page_extras(self) -> Context:
        return {"length_choices": LENGTH_CHOICES, "pools": POOL_CHOICES}


@require_safe
def wordle_page(request: Request) -> HttpResponse:
    return WordleSolver(request, request.GET).page()


@json_view
@require_safe
def wordle_api(request: Request) -> HttpResponse:
    return WordleSolver(request, request.GET).api()
