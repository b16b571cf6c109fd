"""Writes a checked export into a record, in short transactions that each leave it whole."""

from collections import defaultdict
from copy import copy
from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from game.players import merging, parts
from game.rounds.models import BaseRound, games
from game.stats.models import Player
from game.stats.writing import in_batches, writing
from game.transfer.reading import CheckedFile

BATCH = 200


def import_export(player: Player, export: CheckedFile, since: datetime | None = None) -> int:
    """Add what the player's record lacks, and say how many rounds that was.

    Rounds of this file that were imported after `since` count as added: it was sent twice.
    """
    since = since or timezone.now()
    with writing(player):
        player.prefer(**export.preferences)
    for key, entries in export.sections.items():
        for batch in in_batches(entries, BATCH):
            with writing(player):
                parts.sections()[key].store(player, batch)
    added: set[tuple[str, int]] = set()
    for game in games():
        for batch in in_batches(
            [played for played in export.rounds if isinstance(played, game)], BATCH
        ):
            with writing(player):
                # Copies, so that the memory which storing takes is given back.
                stored = _add_rounds(game, player, [copy(played) for played in batch])
                for part in parts.registered:
                    part.after_import(player)
            added |= {
                (game.export_key, played.pk)
                for played in stored
                if played.imported_at and played.imported_at >= since
            }
    return len(added)


def _add_rounds(
    game: type[BaseRound], player: Player, arriving: list[BaseRound]
) -> list[BaseRound]:
    """Returns the stored round that each of these is."""
    now, own = timezone.now(), game.objects.of(player)
    starts = {played.started_at for played in arriving}
    numbers = {played.number for played in arriving}
    alike = defaultdict(list)
    for held in own.filter(started_at__in=starts, number__in=numbers):
        alike[held.word_key, held.started_at].append(held)
    stored, new, continued = [], [], {}
    for played in arriving:
        twins = alike[played.word_key, played.started_at]
        same = next(
            (held for held in twins if _leads_to(held, played) or _leads_to(played, held)), None
        )
        if same is None:
            same, played.player_id, played.imported_at = played, player.pk, now
            twins.append(played)
            new.append(played)
        elif not _leads_to(played, same):
            _play_on(same, played, now)
            if same.pk:
                continued[same.pk] = same
        stored.append(same)
    _number_attempts(game, player, new)
    game.objects.bulk_create(new)
    for played in continued.values():
        played.save()
    merging.settle(game, player, [*new, *continued.values()])
    return stored


def _number_attempts(game: type[BaseRound], player: Player, new: list[BaseRound]) -> None:
    last = (
        game.objects.of(player).around(new).values_list("length", "number").annotate(Max("attempt"))
    )
    attempts = defaultdict(int, {(length, number): attempt for length, number, attempt in last})
    for played in new:
        attempts[played.length, played.number] += 1
        played.attempt = attempts[played.length, played.number]


def _play_on(held: BaseRound, later: BaseRound, now: datetime) -> None:
    for name in ("moves", "state", "day", "finished_at", "finished_on"):
        setattr(held, name, getattr(later, name))
    for name in held.own_fields:  # A mark such as "assisted" is never taken back.
        setattr(held, name, getattr(held, name) or getattr(later, name))
    held.imported_at = now


def _leads_to(earlier: BaseRound, later: BaseRound) -> bool:
    """They are one round, perhaps played on. One that went two ways on two sites is two rounds."""
    if later.moves[: earlier.tries] != earlier.moves:
        return False
    return not earlier.is_finished or (later.is_finished and later.tries == earlier.tries)
