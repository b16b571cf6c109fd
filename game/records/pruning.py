"""Deleting the guests whom nobody can reach, and of whom nobody else sees anything."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time
from typing import Any

from django.db.models import Count, QuerySet

from game.models import Round
from game.players.models import Browser, Player, oldest_cookie
from game.players.writing import in_batches, writing
from game.records import parts
from game.rounds.crowd import FEWEST_FINISHERS
from game.rounds.days import ON_TIME
from game.rounds.models import numbered_models, round_models

BATCH = 200


def prune_guests() -> int:
    deleted = 0
    for batch in in_batches(list(_lost_guests().order_by("pk").only("pk")), BATCH):
        with writing(*batch):  # First, or it could list rounds that a sign-in then takes.
            still_lost = _lost_guests().filter(pk__in=[guest.pk for guest in batch])
            deleted += still_lost.delete()[1].get(Player._meta.label, 0)
    guestless = Browser.objects.exclude(player__in=Player.objects.filter(user=None))
    guestless.filter(renewed_on__lt=oldest_cookie()).delete()
    return deleted


def _lost_guests() -> QuerySet[Player]:
    oldest = oldest_cookie()
    guests = Player.objects.filter(user=None, created_at__lt=_start_of(oldest))
    guests = guests.exclude(renewed_on__gte=oldest)
    for players in _in_use(_start_of(oldest)):
        guests = guests.exclude(pk__in=players)
    return guests


def _in_use(since: datetime) -> Iterator[Iterable[Any]]:
    yield Browser.objects.live().exclude(player=None).values("player")
    for kind in round_models():  # A script may make moves, and never load a page.
        yield kind.objects.filter(updated_at__gte=since).values("player")
    for model in numbered_models():  # They are in "how everyone did".
        dailies = model.objects.filter(ON_TIME, imported_at=None)
        crowds = dailies.values("day", "length", "language").annotate(size=Count("pk"))
        days = crowds.filter(size__gte=FEWEST_FINISHERS).values("day")
        yield dailies.filter(day__in=days).values("player")
    taken_up = Round.objects.exclude(challenge="").values("challenge")
    yield Round.objects.filter(token__in=taken_up).values("player")
    for part in parts.registered:
        yield from part.in_use()


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
