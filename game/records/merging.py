"""Brings rounds from elsewhere, a guest or a file, into a player's record."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from django.db.models import Exists, F, Max, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.players.models import Browser, Player
from game.players.writing import writing
from game.records import parts
from game.rounds.models import A, AnyRound, NumberedRound, numbered_models, round_models
from game.rules.board import State
from game.sentences import Counted

CHOOSE_A_RECORD = gettext_lazy(
    "You now have more than one carried-over record. Choose one in Statistics."
)


def count_begun(guest: Player) -> int:
    return sum(model.objects.of(guest).exclude(started_at=None).count() for model in round_models())


def merge_guest(guest: Player, heir: Player) -> str:
    """Into an account, or another guest. Says what became of the guest's rounds."""
    with writing(guest, heir):
        if not Player.objects.filter(pk=guest.pk, user=None).exists():
            return ""  # Another sign-in has them.
        brought = count_begun(guest)
        for numbered in numbered_models():
            clashing = _begun_by_both(numbered, guest, heir)
            parts.rounds_arriving.send(numbered, players=[guest, heir], rounds=clashing)
        shelved = sum(_move_rounds(model, guest, heir) for model in round_models())
        for part in parts.registered:
            part.merge(guest, heir)
        if guest.display_name and not heir.display_name:
            heir.prefer(display_name=guest.display_name)
        if heir.user_id:
            Browser.objects.filter(player=guest).cut_off(heir)
        else:
            Browser.objects.filter(player=guest).update(player=heir)
        guest.delete()
    return report(heir, brought, shelved)


def report(player: Player, brought: int, shelved: int = 0) -> str:
    said = []
    if brought:
        said.append(
            str(
                Counted(
                    "rounds_brought",
                    "{count} round from this browser was added to your record.",
                    "{count} rounds from this browser were added to your record.",
                    brought,
                )
            )
        )
    if shelved:
        said.append(
            str(
                Counted(
                    "rounds_shelved",
                    "One word was open twice, so one of its rounds was set aside.",
                    "{count} words were open twice, so one round of each was set aside.",
                    shelved,
                )
            )
        )
    if player.carried_rivals:
        said.append(str(CHOOSE_A_RECORD))
    return " ".join(said)


def _begun_by_both(model: type[NumberedRound], guest: Player, heir: Player) -> list[NumberedRound]:
    """The guest's rounds of such words."""
    begun = model.objects.exclude(started_at=None)
    same_word = {name: OuterRef(name) for name in ("length", "language", "number")}
    return list(begun.of(guest).filter(Exists(begun.filter(player=heir, **same_word))))


def _move_rounds(model: type[AnyRound], guest: Player, heir: Player) -> int:
    own, arriving = model.objects.of(heir), model.objects.of(guest)
    if own.open().exists():
        arriving.unstarted().delete()  # A word that was only dealt mustn't hide a round in play.
    # What was on the screen before signing in is on it afterwards.
    if in_play := arriving.open().first():
        arriving.filter(pk=in_play.pk).update(updated_at=timezone.now())
    if not (arrived := list(arriving.contending())):
        return 0
    own.unstarted().around(arrived).delete()
    taken = own.around(arrived).aggregate(last=Max("attempt"))["last"] or 0
    arriving.update(player=heir, attempt=F("attempt") + taken)
    return settle(model, heir, arrived)


def settle(model: type[A], player: Player, arrived: Sequence[A]) -> int:
    """Leave each word counted once and open at most once, and the statistics to match.

    `arrived` are rounds just stored under this player. Returns how many open rounds were shelved.
    """
    own, new = model.objects.of(player), {played.pk for played in arrived}
    standing = [played for played in own.around(arrived).contending() if played.pk not in new]
    counting, replays, shelved = set(), [], []
    by_word = defaultdict(list)
    for played in (*standing, *arrived):
        by_word[played.word_key].append(played)
    for attempts in by_word.values():
        counting |= _counting(model, player, attempts)
        replays += [p.pk for p in attempts if p.is_open and not p.counts_after(attempts)]
        shelved += _open_twice(attempts)
    finished = [played for played in (*standing, *arrived) if played.is_finished]
    replays += [played.pk for played in finished if played.counts and played.pk not in counting]
    own.filter(pk__in=counting, counts=False).update(counts=True)
    own.filter(pk__in=replays).update(counts=False)
    own.filter(pk__in=shelved).update(state=State.SHELVED)
    if counting != {played.pk for played in standing if played.is_finished}:
        model.rebuild_statistics(player)
    return len(shelved)


def _counting(model: type[A], player: Player, attempts: list[A]) -> set[int]:
    """Which of these rounds of one word count, taken in order of finishing."""
    finished = [played for played in attempts if played.is_finished]
    finished.sort(key=lambda played: (played.finished_at, played.pk))
    counting = {played.pk for played in finished[:1]}
    for index, played in enumerate(finished[1:], 1):
        if played.counts_after(islice(finished, index)):
            # A second round may count only if the rounds that were left out allow it too.
            others = model.objects.of(player).filter(**played.puzzle.key)
            if played.counts_after(others.filter(finished_at__lt=played.finished_at)):
                counting.add(played.pk)
    return counting


def _open_twice(attempts: list[A]) -> list[int]:
    """The one with most tries stays open, or signing in would be a way out of a loss."""
    still_open = [played for played in attempts if played.is_open]
    still_open.sort(key=lambda played: (played.tries, played.updated_at))
    return [played.pk for played in still_open[:-1]]
