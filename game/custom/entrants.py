"""Who is playing a set in this browser, and every change to that. Each holds the player first."""

from django.db.models import Count, F, Max
from django.utils import timezone

from game.custom.models import TRIAL, SetEntrant, SetRound, WordSet
from game.players.merging import settle
from game.players.names import fold, outline
from game.players.visitors import Visitor
from game.rules import RefusedError
from game.stats.models import Player
from game.stats.writing import writing
from game.web.limits import DOUBLE_SEND

MOST_IN_A_BROWSER = 100
NAME_NEEDED = "Type your name first, so that whoever set these words knows whose they are."
TAKEN = "Someone in this set is already called “{}”. Add the first letter of your surname."
TAKEN_HERE = "“{}” has played in this browser. If that is you, pick the name from the list."
TOO_MANY = f"One browser can have {MOST_IN_A_BROWSER} players of a set."


def _browser(visitor: Visitor) -> str:
    """An account may have no cookie of its own."""
    return visitor.key or "-"


def here(word_set: WordSet, visitor: Visitor) -> SetEntrant | None:
    """A teacher may be signed in on every tablet, so the turn belongs to the browser."""
    own = word_set.entrants.of(visitor.player)
    chosen = own.filter(chosen_in=_browser(visitor)).first()
    return chosen or SetEntrant.own(word_set, visitor.player)


def choose(entrant: SetEntrant, visitor: Visitor) -> None:
    with writing(visitor.player):
        own = SetEntrant.objects.of(visitor.player).filter(word_set=entrant.word_set_id)
        own.filter(chosen_in=_browser(visitor)).update(chosen_in="")
        own.filter(pk=entrant.pk).update(chosen_in=_browser(visitor))


def join(word_set: WordSet, visitor: Visitor, name: str, *, is_same_person: bool = False) -> None:
    """Another name means another person, unless nothing could pass from one to the other."""
    with visitor.acting() as player, writing(player):
        word_set.hold()
        entrant = here(word_set, visitor)
        if entrant is None:
            is_trial = word_set.setter_id == player.pk
            if not is_trial:
                _check_name(word_set, player, name)
            SetEntrant.enrol(word_set, player, name, is_trial=is_trial)
        elif entrant.is_removed:
            next_player(word_set, visitor, name)
        elif not name and not entrant.is_named:
            _check_name(word_set, player, name)
        elif not name or word_set.entrants.called(name).filter(pk=entrant.pk).exists():
            return
        elif not entrant.is_named and (is_same_person or not entrant.rounds.finished().exists()):
            rename(entrant, name)
        else:
            next_player(word_set, visitor, name)


def next_player(word_set: WordSet, visitor: Visitor, name: str) -> None:
    with visitor.acting() as player, writing(player):
        word_set.hold()
        if _was_just_made(here(word_set, visitor), name):
            return
        _check_name(word_set, player, name)
        if word_set.entrants.of(player).count() >= MOST_IN_A_BROWSER:
            raise RefusedError(TOO_MANY)
        choose(SetEntrant.enrol(word_set, player, name), visitor)


def _was_just_made(entrant: SetEntrant | None, name: str) -> bool:
    """By this very form, sent twice."""
    return bool(
        entrant
        and entrant.chosen_in
        and not entrant.is_removed
        and (entrant.name if entrant.is_named else "") == name
        and entrant.joined_at > timezone.now() - DOUBLE_SEND
        and not entrant.rounds.exists()
    )


def rename(entrant: SetEntrant, name: str) -> None:
    """The set must be held."""
    if namesake := entrant.word_set.entrants.called(name).exclude(pk=entrant.pk).first():
        raise RefusedError(TAKEN.format(namesake.name))
    names = {"folded_name": fold(name), "outline": outline(name)}
    SetEntrant.objects.filter(pk=entrant.pk).update(name=name, is_named=True, **names)


def _check_name(word_set: WordSet, player: Player, name: str) -> None:
    if not name and word_set.requires_name:
        raise RefusedError(NAME_NEEDED)
    if name and (namesake := word_set.entrants.called(name).first()):
        raise RefusedError(
            (TAKEN_HERE if namesake.player_id == player.pk else TAKEN).format(namesake)
        )


def merge(guest: Player, account: Player) -> None:
    """After their rounds have moved, and their sets. Two names stay two people."""
    arriving = SetEntrant.objects.of(guest)
    for word_set in WordSet.objects.filter(pk__in=arriving.values("word_set")):
        theirs, own = (list(word_set.entrants.of(player)) for player in (guest, account))
        if len(theirs) == len(own) == 1 and (pair := _as_one_person(own[0], theirs[0])):
            _combine(pair[0], pair[1], account)
        elif own and not any(entrant.chosen_in for entrant in theirs):
            # Whoever was on the screen before is on it afterwards.
            arriving.filter(pk=theirs[0].pk).update(chosen_in=guest.guest_key or "")
    arriving.update(player=account)
    # A setter who tried their set in another browser, with no name, was no pupil.
    own_sets = SetEntrant.objects.of(account).filter(word_set__setter=account)
    alone = own_sets.order_by().values("word_set").annotate(entrants=Count("pk")).filter(entrants=1)
    tried = own_sets.filter(word_set__in=alone.values("word_set"), is_named=False)
    tried.filter(chosen_in="").update(is_trial=True, name=TRIAL, is_named=True)


def _as_one_person(*pair: SetEntrant) -> list[SetEntrant]:
    """The one to keep first, or nothing if they are two people."""
    if any(entrant.is_removed for entrant in pair):
        return []
    kept, other = sorted(pair, key=lambda entrant: not entrant.is_named)
    return [] if other.is_named else [kept, other]


def _combine(kept: SetEntrant, other: SetEntrant, account: Player) -> None:
    moved = list(other.rounds.contending().values_list("pk", flat=True))
    taken = kept.rounds.aggregate(last=Max("attempt"))["last"] or 0
    other.rounds.update(entrant=kept, attempt=F("attempt") + taken)
    other.delete()
    settle(SetRound, account, list(SetRound.objects.filter(pk__in=moved)))
