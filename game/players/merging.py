"""Brings rounds from elsewhere, a guest or a file, into a player's record.

Only the words that arrive are looked at, so the cost doesn't grow with the record.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from django.db.models import Exists, F, Max, OuterRef
from django.utils import timezone

from game.players import parts
from game.rounds.models import A, AnyRound, BaseRound, games, round_models
from game.rules import State
from game.stats.models import Player
from game.stats.writing import writing

CHOOSE_A_RECORD = "You now have more than one carried-over record. Choose one in Statistics."


def count_begun(guest: Player) -> int:
    return sum(game.objects.of(guest).exclude(started_at=None).count() for game in round_models())


def merge_report(player: Player, brought: int, shelved: int) -> str:
    said = []
    if brought == 1:
        said.append("1 round from this browser was added to your record.")
    elif brought:
        said.append(f"{brought:,} rounds from this browser were added to your record.")
    if shelved == 1:
        said.append("One word was open twice, so one of its rounds was set aside.")
    elif shelved:
        said.append(f"{shelved:,} words were open twice, so one round of each was set aside.")
    if Player.objects.filter(pk=player.pk).exclude(carried_rivals=[]).exists():
        said.append(CHOOSE_A_RECORD)
    return " ".join(said)


def announce_clash(players: Sequence[Player], rounds: Sequence[BaseRound]) -> None:
    for part in parts.registered:
        part.before_clash(players, rounds)


def merge_guest(guest: Player, account: Player) -> int:
    """Into an account, or another guest. Returns how many open rounds were shelved."""
    shelved = 0
    with writing(guest, account):
        if Player.objects.filter(pk=guest.pk, user=None).exists():  # Or another sign-in has them.
            for numbered in games():
                announce_clash([guest, account], _begun_by_both(numbered, guest, account))
            for game in round_models():
                shelved += _move_rounds(game, guest, account)
            for part in parts.registered:
                part.merge(guest, account)
            if guest.display_name and not account.display_name:
                account.prefer(display_name=guest.display_name)
            guest.delete()
    return shelved


def _begun_by_both(game: type[BaseRound], guest: Player, account: Player) -> list[BaseRound]:
    """The guest's rounds of such words."""
    begun = game.objects.exclude(started_at=None)
    same_word = {name: OuterRef(name) for name in ("length", "number")}
    return list(begun.of(guest).filter(Exists(begun.filter(player=account, **same_word))))


def _move_rounds(game: type[AnyRound], guest: Player, account: Player) -> int:
    own, arriving = game.objects.of(account), game.objects.of(guest)
    if own.open().exists():
        arriving.unstarted().delete()  # A word that was only dealt mustn't hide a round in play.
    # What was on the screen before signing in is on it afterwards.
    if in_play := arriving.open().first():
        arriving.filter(pk=in_play.pk).update(updated_at=timezone.now())
    if not (arrived := list(arriving.contending())):
        return 0
    own.unstarted().around(arrived).delete()
    taken = own.around(arrived).aggregate(last=Max("attempt"))["last"] or 0
    arriving.update(player=account, attempt=F("attempt") + taken)
    return settle(game, account, arrived)


def settle(game: type[A], player: Player, arrived: Sequence[A]) -> int:
    """Leave each word counted once and open at most once, and the statistics to match.

    `arrived` are rounds just stored under this player, and not yet in their statistics. Returns
    how many open rounds were shelved.
    """
    own, new = game.objects.of(player), {played.pk for played in arrived}
    standing = [played for played in own.around(arrived).contending() if played.pk not in new]
    counting, replays, shelved = set(), [], []
    for attempts in _grouped([*standing, *arrived]).values():
        counting |= _counting(game, player, attempts)
        replays += [p.pk for p in attempts if p.is_open and not p.counts_after(attempts)]
        shelved += _open_twice(attempts)
    finished = [played for played in (*standing, *arrived) if played.is_finished]
    for counts in (True, False):
        changed = [p.pk for p in finished if (p.pk in counting) == counts != p.counts]
        own.filter(pk__in=changed).update(counts=counts)
    own.filter(pk__in=replays).update(counts=False)
    own.filter(pk__in=shelved).update(state=State.SHELVED)
    gained = [played for played in arrived if played.pk in counting]
    lost = [played for played in standing if played.is_finished and played.pk not in counting]
    if gained or lost:
        game.restate(player, gained, lost)
    return len(shelved)


def _counting(game: type[A], player: Player, attempts: list[A]) -> set[int]:
    """Which of these rounds of one word count, taken in order of finishing."""
    finished = [played for played in attempts if played.is_finished]
    finished.sort(key=lambda played: (played.finished_at, played.pk))
    counting = {played.pk for played in finished[:1]}
    for index, played in enumerate(finished[1:], 1):
        if played.counts_after(islice(finished, index)):
            # A second round may count only if the rounds that were left out allow it too.
            others = game.objects.of(player).filter(**played.puzzle.key)
            if played.counts_after(others.filter(finished_at__lt=played.finished_at)):
                counting.add(played.pk)
    return counting


def _open_twice(attempts: list[A]) -> list[int]:
    """The one with most tries stays open, or signing in would be a way out of a loss."""
    still_open = [played for played in attempts if played.is_open]
    still_open.sort(key=lambda played: (played.tries, played.updated_at))
    return [played.pk for played in still_open[:-1]]


def _grouped(rounds: Iterable[A]) -> dict[tuple[int, ...], list[A]]:
    attempts = defaultdict(list)
    for played in rounds:
        attempts[played.word_key].append(played)
    return attempts


def by_word(game: type[A], player: Player) -> dict[tuple[int, ...], list[A]]:
    return _grouped(game.objects.of(player))


def reconcile(game: type[AnyRound], player: Player) -> None:
    """Settle a whole record afresh, for rounds that were stored by other means."""
    with writing(player):
        rounds = game.objects.of(player)
        rounds.finished().update(counts=False)
        game.rebuild_statistics(player)
        settle(game, player, list(rounds))
