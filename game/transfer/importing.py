from django.db import transaction

from game import merging
from game.rounds import BaseRound, games
from game.stats.models import Player
from game.transfer.reading import BadFileError, Export


@transaction.atomic
def import_export(player: Player, export: Export) -> int:
    """Add what the player's record lacks, and say how many rounds that was."""
    if player.pk and not player.lock():
        raise BadFileError("You signed in or out meanwhile. Please import the file again.")
    for name, value in export.preferences.items():
        setattr(player, name, value)
    player.save()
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
        same = next(
            (held for held in attempts if _leads_to(held, played) or _leads_to(played, held)), None
        )
        if same is None:
            played.attempt = max((held.attempt for held in attempts), default=0) + 1
            attempts.append(played)
            new.append(played)
        elif same.pk and not _leads_to(played, same):
            for name in ("moves", "state", "day", "finished_at", "finished_on"):
                setattr(same, name, getattr(played, name))
            for name in game.own_fields:  # A mark such as "assisted" is never taken back.
                setattr(same, name, getattr(same, name) or getattr(played, name))
            same.save()
            continued += 1
    if new or continued:
        game.objects.bulk_create(new, batch_size=500)
        merging.reconcile(game, player)
    return len(new) + continued


def _leads_to(earlier: BaseRound, later: BaseRound) -> bool:
    """They are one round, perhaps played on. One that went two ways on two sites is two rounds."""
    if earlier.started_at != later.started_at or later.moves[: earlier.tries] != earlier.moves:
        return False
    return not earlier.is_finished or (later.is_finished and later.tries == earlier.tries)
