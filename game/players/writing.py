"""The one way in for every write to a player's record."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from django.db import IntegrityError, connection, transaction
from django.db.models import CASCADE, ManyToOneRel
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.players.models import Browser, Player

# A writer that waits for SQLite must find it free. It looks again every 25 ms at first, and later
# after up to half of the time that it has waited.
PAUSE_SECONDS = 0.03

T = TypeVar("T")


@contextmanager
def writing(*players: Player) -> Iterator[None]:
    """A transaction that holds these players' records, and stores a player who is new.

    Read the record only inside it. Writers lock players first, and in one order, so they never
    deadlock. A player who was deleted meanwhile has no rows, and a new row of theirs fails its
    foreign key.
    """
    with transaction.atomic():
        for player in players:
            if not player.pk:
                _store(player)
        # On SQLite the transaction itself holds the whole database.
        if connection.features.has_select_for_update:
            for player in sorted(players, key=lambda player: player.pk):
                player.lock()
        yield


def in_batches(entries: Iterable[T], size: int) -> Iterator[list[T]]:
    """For a large write, with a transaction for each batch and room for others between them."""
    waiting = iter(entries)
    while batch := list(islice(waiting, size)):
        began = time.monotonic()
        yield batch
        if len(batch) == size and connection.vendor == "sqlite":
            time.sleep(max(PAUSE_SECONDS, (time.monotonic() - began) / 2))


def _store(player: Player) -> None:
    """If another request has just stored this player, it becomes that one."""
    try:
        with transaction.atomic():
            player.save()
            if player.browser_key:
                Browser.objects.claim(player.browser_key, player)
    except IntegrityError:
        if browser := Browser.objects.with_key(player.browser_key):
            stored = browser.guest
        else:
            stored = Player.objects.filter(user=player.user_id or 0).first()
        if stored is None:
            raise
        player.pk = stored.pk
        player.refresh_from_db()


@receiver(pre_delete, sender=Player)
def hold_before_deleting(instance: Player, **signal: Any) -> None:
    """However a player is deleted, it is a write like any other. Apps' receivers run after it."""
    instance.lock()
    # Django listed the player's rows before this, and more may have been stored since.
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is CASCADE:
            relation.field.model._base_manager.filter(**{relation.field.name: instance}).delete()
