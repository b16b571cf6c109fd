from django.db import transaction

from game import merging
from game.rounds import BaseRound, games
from game.stats.models import Player
from game.transfer.reading import Export


@transaction.atomic
def import_export(player: Player, export: Export) -> int:
    """Add what the player's record lacks, and say how many rounds that was."""
    if player.pk:
        merging.lock_rounds(player)
    for name, value in export.preferences.items():
        setattr(player, name, value)
    player.save()  # This also takes the player's lock.
    return sum(
        _add_rounds(game, player, [played for played in export.rounds if isinstance(played, game)])
        for game in games()
    )


def _add_rounds(game: type[BaseRound], player: Player, arriving: list[BaseRound]) -> int:
    by_word = merging.by_word(game, player)
    new, continued = [], 0
    for played in arriving:
        played.player = player
        attempts = by_word.setdefault((played.length, played.number), [])
        same = next((held for held in attempts if held.started_at == played.started_at), None)
        if same is None:
            played.attempt = max((held.attempt for held in attempts), default=0) + 1
            attempts.append(played)
            new.append(played)
        elif same.pk and _goes_further(played, same):
            for name in ("moves", "state", "day", "finished_at", "finished_on", *game.own_fields):
                setattr(same, name, getattr(played, name))
            same.save()
            continued += 1
    if new or continued:
        game.objects.bulk_create(new, batch_size=500)
        merging.reconcile(game, player)
    return len(new) + continued


def _goes_further(arriving: BaseRound, held: BaseRound) -> bool:
    """The same round was exported before, and has been played on since."""
    if held.is_finished:
        return False
    extends = arriving.tries > held.tries and arriving.moves[: held.tries] == held.moves
    return arriving.is_finished or extends
