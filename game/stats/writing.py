"""The one way in for every write to a player's record."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from game.stats.models import Player


@contextmanager
def writing(*players: Player) -> Iterator[None]:
    """A transaction that holds these players' records. It must come before anything is read.

    Writers lock only players, and in one order, so they never deadlock. A player who was deleted
    meanwhile has no rows, and a new row of theirs fails its foreign key.
    """
    with transaction.atomic():
        # On SQLite the transaction itself holds the whole database.
        if connection.features.has_select_for_update:
            for player in sorted((player for player in players if player.pk), key=lambda p: p.pk):
                player.lock()
        yield
