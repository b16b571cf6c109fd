"""Each pair of the writers to one record, at the same moment, many times."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import combinations_with_replacement

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import Count
from django.test import Client
from django.utils import timezone

from game.models import Round
from game.players.merging import reconcile
from game.stats.models import Player
from tests.support.browsing import Browser, url_of
from tests.support.records import every_statistic
from tests.support.sites import IN_CI
from tests.support.together import start_group

RACES = 10 if IN_CI else 1
PEARL, CLOUD = url_of("pearl"), url_of("cloud")


class Scene:
    """An account and a long-absent guest, each with CLOUD open, and a file with both words."""

    def __init__(self, name, export):
        self.name, self.export = name, export
        self.account, self.guest = Browser(Client()), Browser(Client())
        self.account.sign_up(name)
        for browser in (self.account, self.guest):
            browser.htmx(CLOUD + "guess/", guess="crane", row=0)
        self.invite = start_group(Browser(Client()))[1]
        long_ago = timezone.now() - timedelta(days=500)
        Player.objects.filter(user=None, pk__in=Round.objects.values("player")).update(
            created_at=long_ago, renewed_on=long_ago.date()
        )


# Each is given one of the scene's two browsers, and returns its status.
WRITERS = {
    "first move": lambda scene, who: who.htmx(PEARL + "guess/", guess="eerie", row=0).status,
    "last move": lambda scene, who: who.htmx(CLOUD + "guess/", guess="cloud", row=1).status,
    "merge": lambda scene, who: scene.guest.copy().sign_in(scene.name).status,
    "import": lambda scene, who: who.upload(scene.export).status,
    "delete": lambda scene, who: (
        scene.account.copy().post("/accounts/delete/", password="correct horse").status
    ),
    "join": lambda scene, who: who.post(scene.invite, nickname=f"{id(who)}").status,
    "prune": lambda scene, who: call_command("prune") or 200,
}


@pytest.fixture
def export(transactional_db):
    elsewhere = Browser(Client())
    elsewhere.play(PEARL, "fuzzy")
    elsewhere.win("cloud", misses=2)
    return elsewhere.export()


def race(scene, who, writers, dice):
    barrier = threading.Barrier(len(writers))

    def run(writer, delay):
        try:
            connection.ensure_connection()
            barrier.wait()
            time.sleep(delay)  # So that they meet at different steps.
            return WRITERS[writer](scene, who.copy())
        finally:
            connection.close()

    with ThreadPoolExecutor(len(writers)) as pool:
        return list(pool.map(run, writers, [dice.uniform(0, 0.02) for _ in writers]))


def test_writers_never_collide(export):
    dice, pairs = random.Random(12), list(combinations_with_replacement(WRITERS, 2))
    for number, writers in enumerate(pairs * RACES * 2):
        scene = Scene(f"player{number}", export)
        who = scene.guest if number // len(pairs) % 2 else scene.account
        statuses = race(scene, who, writers, dice)
        # A move may find its board changed, or its player gone.
        assert set(statuses) <= {200, 403, 409}, writers
        assert 200 in statuses, writers
        open_words = Round.objects.open().values("player", "number").annotate(rounds=Count("pk"))
        assert not open_words.filter(rounds__gt=1).exists(), writers
        kept = every_statistic()
        for player in Player.objects.all():
            reconcile(Round, player)
        assert every_statistic() == kept, writers
        Player.objects.all().delete()
