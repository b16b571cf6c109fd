from urllib.parse import urlencode

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.pasted.rows import Entry
from game.players.visitors import Request
from game.rules import TRIES
from game.rules.scoring import Guess, Knowledge
from game.stats.models import LENGTH_CHOICES
from game.views.table import Context
from game.web.marks import json_view
from solver.advice.wordle import WordleAnalysis
from solver.forms import WordleForm
from solver.site.queue import BusyError
from solver.views import pages
from solver.views.adviser import Adviser

SUGGESTIONS_SHOWN = 10


class WordleAdviser(Adviser[WordleAnalysis]):
    analysis_class = WordleAnalysis
    form_class = WordleForm
    example = Entry("match", "02222")

    def page_advice(self, rows: tuple[Guess, ...]) -> Context:
        context = self.answers_context(self.analysis.possible(rows)) | {
            "is_lost": len(rows) >= TRIES
        }
        try:
            suggestions = self.analysis.suggestions(rows, SUGGESTIONS_SHOWN)
        except BusyError:
            return context | {"is_busy": True}
        for entry in suggestions:
            entry["url"] = self.addresses.url_with(entry["word"])
        if suggestions and len(rows) == TRIES - 1:
            context["last_chance"] = self.analysis.chance_of(rows, suggestions[0]["word"])
        if suggestions and not self.asked.options["spoilers"]:
            return context | self._without_spoilers(rows, suggestions[0])
        return context | {
            "suggestions": suggestions,
            "pick": next(iter(suggestions), None),
            "tags_rare": any(entry["everyday"] for entry in suggestions),
        }

    def _without_spoilers(self, rows: tuple[Guess, ...], pick: Context) -> Context:
        """Each request gives a little more: nothing, a letter that isn't known yet, the pick."""
        revealed, word = self.asked.sent.get("reveal"), pick["word"]
        if revealed == "pick":
            return {"pick": pick}
        known = Knowledge.of(rows).pinned
        place = next((at for at, letter in enumerate(word) if known.get(at) != letter), 0)
        return {
            "letter": revealed == "letter" and {"place": place + 1, "letter": word[place]},
            "reveal_url": self.addresses.url_of(
                self.asked.entries,
                next=[self.asked.waiting],
                reveal=["pick" if revealed == "letter" else "letter"],
            ),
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
