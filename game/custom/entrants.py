"""Joining a set under a name. Each change holds the player first, and then the set."""

from django.db.models import F, Max
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from game.custom import turns
from game.custom.models import SetEntrant, SetRound, Turn, WordSet
from game.errors import RefusedError
from game.players.models import Browser, Player
from game.players.names import fold, outline
from game.players.visitors import Visitor
from game.players.writing import writing
from game.records.merging import settle
from game.sentences import say
from game.web.limits import DOUBLE_SEND

MOST_IN_A_BROWSER = 100
NAME_NEEDED = gettext_lazy(
    "Type your name first, so that whoever set these words knows whose they are."
)
TOO_MANY = format_lazy(
    gettext_lazy("One browser can have {most_in_a_browser} players of a set."),
    most_in_a_browser=MOST_IN_A_BROWSER,
)


class NameTakenError(RefusedError):
    def __init__(self, namesake: SetEntrant) -> None:
        super().__init__(
            say(
                "name_taken",
                "Someone in this set is already called “{namesake}”. If that is you, say so "
                "below. If not, add the first letter of your surname.",
                namesake=namesake,
            )
        )
        self.namesake = namesake


def join(word_set: WordSet, visitor: Visitor, name: str, *, is_same_person: bool = False) -> None:
    """Another name means another person, unless nothing could pass from one to the other."""
    with visitor.acting() as player, writing(player):
        word_set.hold()
        entrant = turns.playing(word_set, visitor)
        if entrant is None or entrant.is_removed:
            next_player(word_set, visitor, name)
        elif not name and not entrant.is_named:
            _check_name(word_set, name)
        elif not name or word_set.entrants.called(name).filter(pk=entrant.pk).exists():
            return
        elif not entrant.is_named and (is_same_person or not entrant.rounds.finished().exists()):
            rename(entrant, name)
        else:
            next_player(word_set, visitor, name)


def next_player(word_set: WordSet, visitor: Visitor, name: str) -> None:
    with visitor.acting() as player, writing(player):
        word_set.hold()
        if _was_just_made(turns.playing(word_set, visitor), name):
            return
        _check_name(word_set, name)
        if turns.known_here(word_set, visitor).count() >= MOST_IN_A_BROWSER:
            raise RefusedError(TOO_MANY)
        elsewhere = SetEntrant.objects.of(player).listed().exclude(word_set=word_set)
        # Where several have played, a name is no proof of being the one who has it elsewhere.
        namesakes = elsewhere.called(name).filter(is_named=True)
        same = None if turns.is_shared(word_set, visitor) else namesakes.last()
        is_record_holder = bool(same) or not _is_someone_else(word_set, visitor, name)
        if not is_record_holder or word_set.entrants.of(player).exists():
            turns.end(word_set, visitor, sparing=same)
        if not is_record_holder or turns.known_here(word_set, visitor).filter(player=player):
            player = Player.objects.create()
        entrant = SetEntrant.enrol(word_set, player, name, digits=same.digits if same else None)
        turns.begin(entrant, visitor)


def _is_someone_else(word_set: WordSet, visitor: Visitor, name: str) -> bool:
    """Than the one whose record this browser has, going by a name that is new to it."""
    player = visitor.player
    if word_set.setter_id == player.pk or word_set.entrants.of(player).listed().exists():
        return True
    if turns.in_this_browser(visitor).exclude(entrant__player=player).exists():
        return True
    has_a_name = SetEntrant.objects.of(player).listed().filter(is_named=True).exists()
    return bool(name) and has_a_name and turns.is_just_a_browser(player, word_set)


def try_out(word_set: WordSet, visitor: Visitor) -> None:
    """The setter takes the browser back from any pupil."""
    with visitor.acting() as player, writing(player):
        word_set.hold()
        trial = SetEntrant.own(word_set, player)
        trial = trial or SetEntrant.enrol(word_set, player, "", is_trial=True)
        turns.end(word_set, visitor, sparing=trial)
        turns.begin(trial, visitor)


def _was_just_made(entrant: SetEntrant | None, name: str) -> bool:
    """By this very form, sent twice."""
    return bool(
        entrant
        and not (entrant.is_removed or entrant.is_trial)
        and (entrant.name if entrant.is_named else "") == name
        and entrant.joined_at > timezone.now() - DOUBLE_SEND
        and not entrant.rounds.exists()
    )


def rename(entrant: SetEntrant, name: str) -> None:
    """The set must be held."""
    if namesake := entrant.word_set.entrants.called(name).exclude(pk=entrant.pk).first():
        raise NameTakenError(namesake)
    names = {"folded_name": fold(name), "outline": outline(name)}
    SetEntrant.objects.filter(pk=entrant.pk).update(name=name, is_named=True, **names)


def _check_name(word_set: WordSet, name: str) -> None:
    if not name and word_set.requires_name:
        raise RefusedError(NAME_NEEDED)
    if name and (namesake := word_set.entrants.called(name).first()):
        raise NameTakenError(namesake)


def merge(guest: Player, account: Player) -> None:
    """After their rounds have moved, and their sets. A record keeps one entrant in a set."""
    Turn.objects.filter(player=guest).update(player=account)
    arriving = list(SetEntrant.objects.of(guest))
    SetEntrant.objects.of(guest).update(player=account)
    for word_set in WordSet.objects.filter(pk__in={entrant.word_set_id for entrant in arriving}):
        present = list(word_set.entrants.of(account).filter(is_removed=False))
        present.sort(key=lambda one: (not one.is_trial, not one.is_named, one in arriving))
        if present and word_set.setter_id == account.pk and not present[0].is_trial:
            # A setter who tried their set in another browser, with no name, was no pupil.
            present.insert(0, SetEntrant.enrol(word_set, account, "", is_trial=True))
        for other in present[1:]:
            if other.is_trial or not other.is_named:
                _combine(present[0], other, account)
            else:  # Two names stay two people, and whoever was on the screen stays on it.
                other.move_to(Player.objects.create())
                browser = Browser.objects.of(guest).first()
                if other in arriving and browser and not other.turns.exists():
                    other.turns.create(device=browser.key, player=account)


def _combine(kept: SetEntrant, other: SetEntrant, account: Player) -> None:
    moved = list(other.rounds.contending().values_list("pk", flat=True))
    taken = kept.rounds.aggregate(last=Max("attempt"))["last"] or 0
    other.rounds.update(entrant=kept, attempt=F("attempt") + taken)
    other.turns.exclude(device__in=kept.turns.values("device")).update(entrant=kept)
    other.delete()
    settle(SetRound, account, list(SetRound.objects.filter(pk__in=moved)))
