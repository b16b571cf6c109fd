"""A set's boards, and the page that leads from one to the next."""

from dataclasses import replace
from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.custom import turns
from game.custom.clues import without_word
from game.custom.models import SetEntrant, SetRound, WordSet
from game.custom.views.access import CLOSED, about, must_ask, obstacle, set_at, shown_for
from game.errors import RefusedError
from game.players.models import Player
from game.players.visitors import PlayerChangedError, Request
from game.players.writing import writing
from game.rounds import play
from game.rules.board import Board
from game.sentences import say
from game.sharing.results import six_tries_share
from game.views import six_tries
from game.views.board import Context, Game, ask_first, end_round, go_to, move, show
from game.web.addresses import absolute_url
from game.words.languages import LANGUAGES


class WordChangedError(PlayerChangedError):
    def __init__(self) -> None:
        super().__init__(
            signed_out=False, cause=say("word_changed", "This word has just been changed.")
        )


@require_safe
def board(request: Request, token: str, position: int) -> HttpResponse:
    played = _load(request, token, position)
    if not request.htmx and must_ask(request, played.word_set):
        return redirect("custom:next-player", token)
    return show(request, WORD_SET, played)


@require_POST
def guess(request: Request, token: str, position: int) -> HttpResponse:
    player, find = _holder(request, set_at(token)), partial(_load, request, token, position)
    typed = request.POST.get("guess", "")
    return move(request, WORD_SET, player, find, lambda one: _board(request, one).guess(typed))


@require_http_methods(["GET", "POST"])
def hint(request: Request, token: str, position: int) -> HttpResponse:
    player, find = _holder(request, set_at(token)), partial(_load, request, token, position)
    if request.method == "GET":
        return ask_first(request, WORD_SET, find(), "game/hint.html")
    return move(request, WORD_SET, player, find, lambda one: _board(request, one).hint())


@require_http_methods(["GET", "POST"])
def give_up(request: Request, token: str, position: int) -> HttpResponse:
    if (word_set := set_at(token)).is_closed or obstacle(request, word_set):
        return redirect("custom:next", token)
    find = partial(_load, request, token, position)
    return end_round(request, WORD_SET, _holder(request, word_set), find)


@require_POST
def again(request: Request, token: str, position: int) -> HttpResponse:
    if (word_set := set_at(token)).is_closed or obstacle(request, word_set):
        return redirect("custom:next", token)
    with request.visitor.acting(), writing(player := _holder(request, word_set)):
        if (played := _load(request, token, position)).is_finished:
            play.begin(SetRound, player, played.puzzle)
    return go_to(request, played)


def _holder(request: Request, word_set: WordSet) -> Player:
    return _record_of(request, turns.playing(word_set, request.visitor))


def _record_of(request: Request, entrant: SetEntrant | None) -> Player:
    """Whose record has the entrant's rounds. It plays by this browser's preferences."""
    player = request.visitor.player
    if entrant is None or entrant.player_id == player.pk:
        return player
    for name in Player.PREFERENCES:
        setattr(entrant.player, name, getattr(player, name))
    return entrant.player


def _load(request: Request, token: str, position: int) -> SetRound:
    """The round of whoever's turn it is, who must be the one that the page was made for."""
    word_set = set_at(token)
    entrant = turns.playing(word_set, request.visitor)
    puzzle = replace(word_set.puzzle(position), entrant_id=entrant.pk if entrant else 0)
    now = shown_for(request, word_set, entrant, puzzle.length)
    then = request.POST.get("shown_for") or request.GET.get("shown_for") or now
    if then.partition("-")[0] != now.partition("-")[0]:
        raise PlayerChangedError(signed_out=False)
    if then != now:
        raise WordChangedError
    played = play.current_round(SetRound, _record_of(request, entrant), puzzle)
    played.word_set = word_set
    if entrant:
        played.entrant = entrant
    return played


def _board(request: Request, played: SetRound) -> Board:
    """The round's board, with the set's words as guesses, unless it may take no move."""
    word_set = played.word_set
    if not played.started_at:  # Until then, the setter may change the word.
        word_set.hold()
        if word_set.word(played.position) != played.word:
            raise WordChangedError
    if refusal := CLOSED if word_set.is_closed else obstacle(request, word_set):
        raise RefusedError(refusal)
    return replace(played.board, vocabulary=word_set.vocabulary)


def _context(request: Request, played: SetRound, redraws_board: bool) -> Context:
    word_set, entrant = played.word_set, played.entrant if played.entrant_id else None
    item, is_setter = word_set.items[played.position - 1], word_set.setter_id == played.player_id
    uses_dictionary = word_set.vocabulary.uses_dictionary(played.length)
    context = six_tries.context(played) | about(request, word_set)
    context |= {
        "is_unlisted": uses_dictionary
        and played.answer not in LANGUAGES[word_set.language].dictionary,
        "takes_any_letters": not uses_dictionary,
        "is_noted": True,
        "entrant": entrant,
        "shows_digits": entrant and _is_just_in(entrant, played),
        "is_trial": entrant.is_trial if entrant else is_setter,
    }
    if redraws_board:
        context |= {
            "cost_of_giving_up": _("You will see the word, and it counts as missed."),
            "is_new_here": not entrant and not is_setter,
            "shown_for": shown_for(request, word_set, entrant, played.length),
            "clue": without_word(word_set.clue, played.word, word_set.alphabet),
            "word_clue": without_word(item.clue, played.word, word_set.alphabet),
            "typed_name": played.player.display_name,
        }
    if played.is_finished:
        numbered = _("{title}, word {number}").format(title=word_set, number=played.position)
        name = numbered if len(word_set.words) > 1 else str(word_set)
        link = absolute_url(request, word_set.invite_url)
        context |= {
            "share": six_tries_share(played, name, link),
            "has_next": bool(_next_position(word_set, entrant)),
            "shown_answer": word_set.alphabet.capitals(item.spelling),
            "written": item.spelling if "ß" in item.spelling else "",
        }
    return context


WORD_SET = Game(SetRound, "custom/play.html", _context)


def _is_just_in(entrant: SetEntrant, played: SetRound) -> bool:
    """They have made no move since they joined. With no name, their first move is the joining."""
    if entrant.is_trial or played.tries > (not entrant.is_named):
        return False
    return not entrant.rounds.exclude(pk=played.pk).exists()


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
    if must_ask(request, word_set):
        return redirect("custom:next-player", token)
    if position := _next_position(word_set, entrant):
        return redirect(SetRound.url_of(word_set.puzzle(position)))
    items = word_set.items
    finished = [played for _, played in sorted(_results(entrant).items())]
    context = {
        "entrant": entrant,
        "rounds": [(played, items[played.position - 1].spelling) for played in finished],
        "solved": sum(played.won for played in finished),
    }
    return render(request, "custom/done.html", about(request, word_set) | context)
