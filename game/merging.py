"""Brings rounds from elsewhere, a guest or a file, into a player's record."""

from collections import defaultdict

from django.db.models import F, Max
from django.utils import timezone

from game.rounds import A, AnyRound, round_models
from game.rules import State
from game.stats.models import Player
from game.stats.writing import writing


def merge_guest(guest: Player, account: Player) -> None:
    with writing(guest, account):
        for game in round_models():
            _move_rounds(game, guest, account)
        guest.delete()


def _move_rounds(game: type[AnyRound], guest: Player, account: Player) -> None:
    arriving = game.objects.of(guest)
    if not arriving.exists():
        return
    # What was on the screen before signing in is on it afterwards.
    if in_play := arriving.open().first():
        arriving.filter(pk=in_play.pk).update(updated_at=timezone.now())
    game.objects.of(account).unstarted().delete()
    taken = game.objects.of(account).aggregate(last=Max("attempt"))["last"] or 0
    arriving.update(player=account, attempt=F("attempt") + taken)
    reconcile(game, account)


def lock_rounds(*players: Player) -> None:
    """Hold these players' rounds until the enclosing transaction ends."""
    with writing(*players):
        pass


def reconcile(game: type[AnyRound], player: Player) -> None:
    """Leave each word counted once and open at most once, and the statistics to match."""
    for attempts in by_word(game, player).values():
        earlier: list[AnyRound] = []
        finished = [played for played in attempts if played.finished_at]
        for played in sorted(finished, key=lambda played: (played.finished_at, played.pk)):
            if played.counts != played.counts_after(earlier):
                played.counts = not played.counts
                played.save(update_fields=["counts"])
            earlier.append(played)
        # The one with most tries stays open, or signing in would be a way out of a loss.
        still_open = [played for played in attempts if played.is_open]
        for played in sorted(still_open, key=lambda p: (p.tries, p.updated_at))[:-1]:
            played.state = State.SHELVED.value
            played.save(update_fields=["state"])
    game.rebuild_statistics(player)


def by_word(game: type[A], player: Player) -> dict[tuple[int, ...], list[A]]:
    attempts = defaultdict(list)
    for played in game.objects.of(player):
        attempts[tuple(played.puzzle.key.values())].append(played)
    return attempts
