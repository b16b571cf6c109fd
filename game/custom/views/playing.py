"""A set's boards, and the page that leads from one to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import regex
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import words
from game.custom import entrants, turns
from game.custom.models import NoSuchSetError, SetEntrant, SetRound, SetWord, Turn, WordSet
from game.players.visitors import PlayerChangedError, Request
from game.rounds import play
from game.rules import BaseBoard, RefusedError
from game.sharing.results import six_tries_share
from game.stats.models import Player
from game.stats.writing import writing
from game.views import six_tries
from game.views.table import Context, Table, board_view
from game.views.together import check_switch
from game.web.addresses import absolute_url

CLOSED = "These words are closed, so they take no more guesses."
WHO_IS_IT = "Reload this page, and say who is playing."
REMOVED = "Whoever set these words has taken this player off the list."


class WordChangedError(PlayerChangedError):
    def __init__(self) -> None:
        super().__init__(signed_out=False, cause="Whoever set this word has just changed it")


def set_at(token: str) -> WordSet:
    check_switch()
    if word_set := WordSet.objects.filter(token=token, setter__isnull=False).first():
        return word_set
    raise NoSuchSetError


def about(request: Request, word_set: WordSet) -> Context:
    """All that a player may know. The set itself holds the answers."""
    return {
        "title": str(word_set),
        "clue": word_set.clue,
        "size": len(word_set.words),
        "token": word_set.token,
        "set_url": reverse("custom:next", args=[word_set.token]),
        # The rest of the site is someone else's, and may show the answers.
        "is_lent": partial(_is_lent, request, word_set),
        "is_closed": word_set.is_closed,
        "alphabet": word_set.alphabet,
    }


def _is_lent(request: Request, word_set: WordSet) -> bool:
    player = request.visitor.player
    entrant = turns.playing(word_set, request.visitor)
    if entrant and entrant.player_id == player.pk:
        return False
    is_handed_over = _takes_turns(request, word_set)
    return is_handed_over and not turns.is_just_a_browser(player, word_set)


def obstacle(request: Request, word_set: WordSet) -> str:
    """What keeps whoever is here from playing, until they say who they are."""
    entrant = turns.playing(word_set, request.visitor)
    if entrant and entrant.is_removed:
        return REMOVED
    if not entrant and _takes_turns(request, word_set):
        return WHO_IS_IT
    is_named = entrant.is_named if entrant else word_set.setter_id == request.visitor.player.pk
    return entrants.NAME_NEEDED if word_set.requires_name and not is_named else ""


def _must_ask(request: Request, word_set: WordSet) -> bool:
    """A closed set takes no new name, but still shows a pupil their results."""
    reason = obstacle(request, word_set)
    return reason == WHO_IS_IT if word_set.is_closed else bool(reason)


def _takes_turns(request: Request, word_set: WordSet) -> bool:
    return _turns_of(request, word_set).exists() or turns.is_setter_away(word_set, request.visitor)


def _turns_of(request: Request, word_set: WordSet) -> QuerySet[Turn]:
    return turns.in_this_browser(request.visitor).filter(entrant__word_set=word_set)


class SetViews(Table[SetRound]):
    game = SetRound
    page_template = "custom/play.html"
    move_template = "custom/play.html#move"
    cost_of_giving_up = "its setter sees a miss"
    hint = six_tries.hint

    def puzzle_at(self, **address: Any) -> SetWord:
        return set_at(address["token"]).puzzle(address["position"])

    def load(
        self, request: Request, puzzle: Any, find: Callable[..., SetRound] | None = None
    ) -> SetRound:
        """The round of whoever's turn it is, who must be the one that the page was made for."""
        word_set = set_at(puzzle.token)
        entrant = turns.playing(word_set, request.visitor)
        puzzle = replace(word_set.puzzle(puzzle.position), entrant_id=entrant.pk if entrant else 0)
        now = _shown_for(request, word_set, entrant, puzzle.length)
        then = request.POST.get("shown_for") or request.GET.get("shown_for") or now
        if then.partition("-")[0] != now.partition("-")[0]:
            raise PlayerChangedError(signed_out=False)
        if then != now:
            raise WordChangedError
        played = (find or play.current_round)(SetRound, _holder(request, entrant), puzzle)
        played.word_set = word_set
        if entrant:
            played.entrant = entrant
        return played

    def holder(self, request: Request, puzzle: Any) -> Player:
        return _holder(request, turns.playing(set_at(puzzle.token), request.visitor))

    @board_view("GET", "HEAD")
    def board(self, request: Request, puzzle: SetWord) -> HttpResponse:
        word_set = set_at(puzzle.token)
        if not request.htmx and _must_ask(request, word_set):
            return redirect("custom:next-player", puzzle.token)
        return super().board(request, puzzle)

    @board_view("POST")
    def guess(self, request: Request, puzzle: SetWord) -> HttpResponse:
        def rule(played: SetRound) -> BaseBoard:
            board = replace(played.board, vocabulary=played.word_set.vocabulary)
            return board.guess(request.POST.get("guess", ""))

        return self.move(request, puzzle, rule)

    @board_view("GET", "POST")
    def give_up(self, request: Request, puzzle: SetWord) -> HttpResponse:
        return self._unless_stopped(request, puzzle) or super().give_up(request, puzzle)

    @board_view("POST")
    def again(self, request: Request, puzzle: SetWord) -> HttpResponse:
        if stopped := self._unless_stopped(request, puzzle):
            return stopped
        with request.visitor.acting(), writing(player := self.holder(request, puzzle)):
            if (played := self.load(request, puzzle)).is_finished:
                play.begin(SetRound, player, played.puzzle)
        return self._go_to(request, played)

    def _unless_stopped(self, request: Request, puzzle: SetWord) -> HttpResponse | None:
        word_set = set_at(puzzle.token)
        is_stopped = word_set.is_closed or obstacle(request, word_set)
        return redirect("custom:next", puzzle.token) if is_stopped else None

    def move(
        self, request: Request, puzzle: words.AnyPuzzle, rule: Callable[[SetRound], BaseBoard]
    ) -> HttpResponse:
        def rule_if_allowed(played: SetRound) -> BaseBoard:
            word_set = played.word_set
            if not played.started_at:  # Until then, the setter may change the word.
                word_set.hold()
                if word_set.word(played.position) != played.word:
                    raise WordChangedError
            if refusal := CLOSED if word_set.is_closed else obstacle(request, word_set):
                raise RefusedError(refusal)
            return rule(played)

        return super().move(request, puzzle, rule_if_allowed)

    def board_context(self, request: Request, played: SetRound) -> Context:
        word_set = played.word_set
        uses_dictionary = word_set.vocabulary.uses_dictionary(played.length)
        entrant = played.entrant if played.entrant_id else None
        is_setter = word_set.setter_id == played.player_id
        return (
            six_tries.board_context(played)
            | about(request, word_set)
            | {
                "is_unlisted": uses_dictionary and played.answer not in words.dictionary(),
                "takes_any_letters": not uses_dictionary,
                "is_noted": True,
                "entrant": entrant,
                "shows_digits": entrant and _is_just_in(entrant, played),
                "is_trial": entrant.is_trial if entrant else is_setter,
            }
        )

    def page_context(self, request: Request, played: SetRound) -> Context:
        word_set, context = played.word_set, super().page_context(request, played)
        item = word_set.items[played.position - 1]
        entrant = played.entrant if played.entrant_id else None
        context |= {
            "is_new_here": not entrant and word_set.setter_id != played.player_id,
            "shown_for": _shown_for(request, word_set, entrant, played.length),
            "word_clue": _without_word(item.clue, played),
            "typed_name": played.player.display_name,
        }
        if played.is_finished:
            place = f", word {played.position}" if len(word_set.words) > 1 else ""
            link = absolute_url(request, word_set.play_url)
            context |= {
                "share": six_tries_share(played, f"{word_set}{place}", link),
                "has_next": bool(_next_position(word_set, entrant)),
                "shown_answer": word_set.alphabet.capitals(item.spelling),
                "written": item.spelling if "ß" in item.spelling else "",
                "first_round": _results(entrant).get(played.position),
            }
            if word_set.language != "en":
                context["meanings"] = []
        return context


game = SetViews()


def _holder(request: Request, entrant: SetEntrant | None) -> Player:
    """Whose record has the entrant's rounds. It plays by this browser's preferences."""
    player = request.visitor.player
    if entrant is None or entrant.player_id == player.pk:
        return player
    for name in Player.PREFERENCES:
        setattr(entrant.player, name, getattr(player, name))
    return entrant.player


def _shown_for(request: Request, word_set: WordSet, entrant: SetEntrant | None, length: int) -> str:
    """Whose turn it is, or 0 while nobody else has had one, and the size of the board."""
    others = _turns_of(request, word_set).exclude(entrant=entrant)
    if entrant is None:
        return f"{'nobody' if others.exists() else 0}-{length}"
    is_only = entrant.player_id == request.visitor.player.pk and not others.exists()
    return f"{0 if is_only else entrant.pk}-{length}"


def _is_just_in(entrant: SetEntrant, played: SetRound) -> bool:
    """They have made no move since they joined. With no name, their first move is the joining."""
    if entrant.is_trial or played.tries > (not entrant.is_named):
        return False
    return not entrant.rounds.exclude(pk=played.pk).exists()


def _without_word(clue: str, played: SetRound) -> str:
    """A spelling list's clue is often a sentence with the word in it."""
    fold = played.word_set.alphabet.fold
    return regex.sub(r"\w+", lambda word: "____" if fold(word[0]) == played.word else word[0], clue)


def _results(entrant: SetEntrant | None) -> dict[int, SetRound]:
    return {played.position: played for played in entrant.rounds.counted()} if entrant else {}


def _next_position(word_set: WordSet, entrant: SetEntrant | None) -> int | None:
    unfinished = set(range(1, len(word_set.words) + 1)) - set(_results(entrant))
    return None if word_set.is_closed else min(unfinished, default=None)


@require_safe
def next_word(request: Request, token: str) -> HttpResponse:
    """The first word that the entrant hasn't finished, or else how they did."""
    word_set = set_at(token)
    entrant = turns.playing(word_set, request.visitor)
    if _must_ask(request, word_set):
        return redirect("custom:next-player", token)
    if position := _next_position(word_set, entrant):
        return redirect(SetRound.url_of(word_set.puzzle(position)))
    spellings = [item.spelling * ("words" in request.GET) for item in word_set.items]
    finished = [played for _, played in sorted(_results(entrant).items())]
    context = {
        "entrant": entrant,
        "rounds": [(played, spellings[played.position - 1]) for played in finished],
        "solved": sum(played.won for played in finished),
        "shows_words": "words" in request.GET,
    }
    return render(request, "custom/done.html", about(request, word_set) | context)
