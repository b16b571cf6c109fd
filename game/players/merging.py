"""Brings rounds from elsewhere, a guest or a file, into a player's record.

Only the words that arrive are looked at, so the cost doesn't grow with the record.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import islice

from django.db.models import F, Max
from django.utils import timezone

from game.players import parts
from game.rounds.models import A, AnyRound, games, round_models
from game.rules import State
from game.stats.models import Player
from game.stats.writing import writing


def count_begun(guest: Player) -> int:
    return sum(game.objects.of(guest).exclude(started_at=None).count() for game in round_models())


def share_a_daily(one: Player, other: Player, day: date) -> bool:
    def begun(player: Player) -> set[object]:
        rounds = (game.objects.of(player).filter(day=day).exclude(moves=[]) for game in games())
        return {(type(played), played.length) for found in rounds for played in found}

    return bool(begun(one) & begun(other))


def merge_report(brought: int, shelved: int) -> str:
    if not brought:
        return ""
    report = f"{brought:,} rounds from this browser were added to your record."
    if brought == 1:
        report = "1 round from this browser was added to your record."
    if shelved == 1:
        report += " One word was open twice, so one of its rounds was set aside."
    elif shelved:
        report += f" {shelved:,} words were open twice, so one round of each was set aside."
    return report


def merge_guest(guest: Player, account: Player) -> int:
    """Into an account, or another guest. Returns how many open rounds were shelved."""
    shelved = 0
    with writing(guest, account):
        if Player.objects.filter(pk=guest.pk, user=None).exists():  # Or another sign-in has them.
            for game in round_models():
                shelved += _move_rounds(game, guest, account)
            for part in parts.registered:
                part.merge(guest, account)
            if guest.display_name and not account.display_name:
                account.prefer(display_name=guest.display_name)
            guest.delete()
    return shelved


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
