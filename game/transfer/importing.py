"""Writes a checked export into a record, in short transactions that each leave it whole."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from game.errors import RefusedError
from game.players.models import Player
from game.players.writing import in_batches, writing
from game.records import merging, parts
from game.rounds.entries import RoundEntry
from game.rounds.models import FULL, MOST_ROUNDS, NumberedRound, numbered_models
from game.transfer.reading import CheckedFile

BATCH = 200


def import_export(player: Player, export: CheckedFile, since: datetime | None = None) -> int:
    """Add what the player's record lacks, and say how many rounds that was.

    Rounds of this file that were imported after `since` count as added: it was sent twice.
    """
    since = since or timezone.now()
    with writing(player):
        player.prefer(**export.preferences)
    for key, section in parts.sections().items():
        for batch in in_batches(export.entries.get(key, ()), BATCH):
            with writing(player):
                section.store(player, batch)
    added = 0
    for model in numbered_models():
        room = MOST_ROUNDS - model.objects.of(player).count()
        for batch in in_batches(export.entries.get(model.export_key, ()), BATCH):
            with writing(player):
                stored, new = _add_rounds(model, player, [model(**columns) for columns in batch])
                if new and (room := room - new) < 0:
                    raise RefusedError(" ".join([str(FULL), _("The import stopped there.")]))
            added += len({one.pk for one in stored if one.imported_at and one.imported_at >= since})
    return added


def _add_rounds(
    model: type[NumberedRound], player: Player, arriving: list[NumberedRound]
) -> tuple[list[NumberedRound], int]:
    """Returns the stored round that each of these is, and how many were new."""
    now, own = timezone.now(), model.objects.of(player)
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
    parts.rounds_arriving.send(model, players=[player], rounds=[*new, *continued.values()])
    _number_attempts(model, player, new)
    model.objects.bulk_create(new)
    for played in continued.values():
        played.save()
    merging.settle(model, player, [*new, *continued.values()])
    return stored, len(new)


def _number_attempts(model: type[NumberedRound], player: Player, new: list[NumberedRound]) -> None:
    around = model.objects.of(player).around(new)
    last = around.values_list("length", "language", "number").annotate(Max("attempt"))
    attempts = defaultdict(int, {tuple(word): attempt for *word, attempt in last})
    for played in new:
        attempts[played.word_key] += 1
        played.attempt = attempts[played.word_key]


def _play_on(held: NumberedRound, later: NumberedRound, now: datetime) -> None:
    for name in ("moves", "state", "day", "finished_at", "finished_on"):
        setattr(held, name, getattr(later, name))
    for name in held.export_entry.model_fields.keys() - RoundEntry.model_fields.keys():
        # A game's own mark, such as "assisted", is never taken back.
        setattr(held, name, getattr(held, name) or getattr(later, name))
    held.imported_at = now


def _leads_to(earlier: NumberedRound, later: NumberedRound) -> bool:
    """They are one round, perhaps played on. One that went two ways on two sites is two rounds."""
    if later.moves[: earlier.tries] != earlier.moves:
        return False
    return not earlier.is_finished or (later.is_finished and later.tries == earlier.tries)
