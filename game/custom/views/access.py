"""What a set's link shows to whoever is at this browser, and whether they may play."""

from functools import cache

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy

from game.custom import entrants, turns
from game.custom.models import NoSuchSetError, SetEntrant, Turn, WordSet
from game.players.visitors import Request
from game.views.board import Context

CLOSED = gettext_lazy("These words are closed, so they take no more guesses.")
WHO_IS_IT = gettext_lazy("Reload this page, and say who is playing.")
REMOVED = gettext_lazy("Whoever set these words has taken this player off the list.")


def set_at(token: str) -> WordSet:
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
        "is_lent": cache(lambda: _is_lent(request, word_set)),
        "is_plain": True,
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
        return str(REMOVED)
    if not entrant and _takes_turns(request, word_set):
        return str(WHO_IS_IT)
    is_named = entrant.is_named if entrant else word_set.setter_id == request.visitor.player.pk
    return str(entrants.NAME_NEEDED) if word_set.requires_name and not is_named else ""


def must_ask(request: Request, word_set: WordSet) -> bool:
    """A closed set takes no new name, but still shows a pupil their results."""
    reason = obstacle(request, word_set)
    return reason == str(WHO_IS_IT) if word_set.is_closed else bool(reason)


def _takes_turns(request: Request, word_set: WordSet) -> bool:
    return _turns_of(request, word_set).exists() or turns.is_setter_away(word_set, request.visitor)


def _turns_of(request: Request, word_set: WordSet) -> QuerySet[Turn]:
    return turns.in_this_browser(request.visitor).filter(entrant__word_set=word_set)


def shown_for(request: Request, word_set: WordSet, entrant: SetEntrant | None, length: int) -> str:
    """Whose turn it is, or 0 while nobody else has had one, and the size of the board."""
    others = _turns_of(request, word_set).exclude(entrant=entrant)
    if entrant is None:
        return f"{'nobody' if others.exists() else 0}-{length}"
    is_only = entrant.player_id == request.visitor.player.pk and not others.exists()
    return f"{0 if is_only else entrant.pk}-{length}"
