"""Who is playing a set in this browser.

A browser that is the only way to a guest's record holds whoever is playing, and nobody else: at a
hand-over the last pupil moves to a player of their own. So signing in, linking, exporting and
deleting take just one pupil. An account, a linked guest and a setter keep what is theirs, and other
pupils play beside them, each as a player of their own.
"""

from django.db.models import Q, QuerySet

from game.custom.models import SetEntrant, Turn, WordSet
from game.players.models import Browser, Player
from game.players.visitors import Visitor
from game.players.writing import writing


def in_this_browser(visitor: Visitor) -> QuerySet[Turn]:
    return Turn.objects.filter(device=visitor.device).select_related("entrant__player")


def playing(word_set: WordSet, visitor: Visitor) -> SetEntrant | None:
    if not (turns := list(in_this_browser(visitor).filter(entrant__word_set=word_set))):
        return (
            None if is_setter_away(word_set, visitor) else SetEntrant.own(word_set, visitor.player)
        )
    own = visitor.player.pk
    return next((turn.entrant for turn in turns if own and turn.player_id == own), None)


def is_setter_away(word_set: WordSet, visitor: Visitor) -> bool:
    """Pupils have played in the setter's browser, so whoever is at it may be one of them."""
    is_setters = word_set.setter_id == visitor.player.pk
    return is_setters and in_this_browser(visitor).exclude(entrant__player=visitor.player).exists()


def known_here(word_set: WordSet, visitor: Visitor) -> QuerySet[SetEntrant]:
    has_played = Q(pk__in=in_this_browser(visitor).values("entrant"))
    return word_set.entrants.listed().filter(has_played | Q(player=visitor.player.pk or 0))


def is_shared(word_set: WordSet, visitor: Visitor) -> bool:
    """Whether more than one person has played in this browser."""
    here = [turn.entrant for turn in in_this_browser(visitor)]
    here += known_here(word_set, visitor)
    own = {entrant.person for entrant in here if entrant.player_id == visitor.player.pk}
    return len({entrant.person for entrant in here} - own) + bool(own) > 1


def takes_a_tap(entrant: SetEntrant, visitor: Visitor) -> bool:
    """To go on as them, with no digits. An account's entrant takes that account."""
    word_set = entrant.word_set
    is_theirs = entrant.player.user_id in (None, visitor.player.user_id)
    is_known = known_here(word_set, visitor).filter(pk=entrant.pk).exists()
    return is_theirs and is_known and not is_shared(word_set, visitor)


def is_just_a_browser(player: Player, word_set: WordSet) -> bool:
    """Its record is nobody's in particular, but that of whoever is at the screen."""
    is_someones = player.user_id or player.pk == word_set.setter_id
    return not is_someones and Browser.objects.of(player).count() < 2


def end(word_set: WordSet, visitor: Visitor, sparing: SetEntrant | None = None) -> None:
    """In every set, since whoever comes next mustn't find the last pupil's other sets either."""
    with visitor.acting() as player, writing(player):
        open_here = in_this_browser(visitor).filter(player=player).values("entrant")
        held = Q(word_set=word_set)
        if lets_go := is_just_a_browser(player, word_set):
            held |= Q(is_named=True, is_trial=False)
        for entrant in SetEntrant.objects.filter(Q(pk__in=open_here) | Q(held, player=player)):
            if sparing and entrant.person == sparing.person:
                continue
            entrant.turns.update_or_create(device=visitor.device, defaults={"player": None})
            if lets_go and entrant.player_id == player.pk and not entrant.is_trial:
                entrant.move_to(Player.objects.create())


def begin(entrant: SetEntrant, visitor: Visitor) -> None:
    """Their record must be held, with the browser's."""
    player, last = visitor.player, entrant.player
    word_set = entrant.word_set
    if last != player and is_just_a_browser(player, word_set) and is_just_a_browser(last, word_set):
        entrant.turns.update(player=None)
        if (browser := Browser.objects.of(last).first()) and not entrant.turns.exists():
            entrant.turns.create(device=browser.key)  # So that it still offers their name.
        entrant.move_to(player)
    entrant.turns.update_or_create(device=visitor.device, defaults={"player": player})


def go_on(entrant: SetEntrant, visitor: Visitor) -> None:
    """With the same pupil's other sets in this browser."""
    turns = in_this_browser(visitor).exclude(entrant=entrant).filter(entrant__is_trial=False)
    theirs = [entrant, *(turn.entrant for turn in turns if turn.entrant.person == entrant.person)]
    with visitor.acting() as player, writing(player, *(one.player for one in theirs)):
        end(entrant.word_set, visitor, sparing=entrant)
        for one in theirs:
            one.refresh_from_db()
            begin(one, visitor)
