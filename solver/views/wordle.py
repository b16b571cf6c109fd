"""The advice on the Wordle solver's page."""

from dataclasses import replace
from functools import partial

import numpy as np

from game.pasted.rows import Entry
from game.players.visitors import Request
from game.rules.board import TRIES
from game.rules.scoring import Knowledge
from game.views.board import Context
from solver.advice.asking import answer, search
from solver.advice.clues import Clues
from solver.engine.strategy import Pick
from solver.site.queue import BusyError
from solver.site.searches import in_turn, site_source
from solver.views.address import Address

SUGGESTIONS_SHOWN = 10
EXAMPLE = Entry("match", "02222")


def context(request: Request, address: Address, clues: Clues) -> Context:
    context: Context = {"possible": int(clues.possible.sum()), "is_lost": len(clues.rows) >= TRIES}
    try:
        picks = search(clues, site_source(partial(in_turn, request)))
    except BusyError:
        return context | {"is_busy": True}
    clues = replace(clues, question=replace(clues.question, limit=SUGGESTIONS_SHOWN))
    advice = answer(clues, picks)
    suggestions = [vars(one) | {"url": address.url_with(one.word)} for one in advice.suggestions]
    if advice.pick and len(clues.rows) == TRIES - 1:
        context["last_chance"] = _chance_of(clues, advice.pick)
    if suggestions and not clues.question.spoilers:
        return context | _without_spoilers(address, clues, suggestions[0])
    return context | {
        "suggestions": suggestions,
        "pick": next(iter(suggestions), None),
        "plainer": _plainer(address, clues, picks),
        "tags_rare": any(entry.everyday for entry in advice.suggestions),
    }


def _plainer(address: Address, clues: Clues, picks: list[Pick]) -> Context | None:
    """The best everyday word, if the pick is a rare one."""
    lexicon = clues.lexicon
    best = next((pick for pick in picks if lexicon.everyday[lexicon.index[pick.word]]), None)
    if best is None or best == picks[0]:
        return None
    gap = best.guesses and picks[0].guesses and round(best.guesses - picks[0].guesses, 2)
    return {"word": best.word, "url": address.url_with(best.word), "gap": gap}


def _chance_of(clues: Clues, word: str) -> float:
    """That it is the answer."""
    answers = np.flatnonzero(clues.possible)
    weights = clues.lexicon.weights_of(answers)
    return float(weights[answers == clues.lexicon.index[word]].sum() / weights.sum())


def _without_spoilers(address: Address, clues: Clues, pick: Context) -> Context:
    """Each request gives a little more: nothing, a letter that isn't known yet, the pick."""
    revealed, word = address.sent.get("reveal"), pick["word"]
    if revealed == "pick":
        return {"pick": pick}
    known = Knowledge.of(clues.rows).pinned
    place = next((at for at, letter in enumerate(word) if known.get(at) != letter), 0)
    more = "pick" if revealed == "letter" else "letter"
    return {
        "letter": revealed == "letter" and {"place": place + 1, "letter": word[place]},
        "is_a_probe": not pick["fits"],
        "reveal_url": address.url_with(address.waiting, reveal=[more]),
    }
