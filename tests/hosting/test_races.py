"""Each pair of the writers to one record, with one held at a step while the other runs."""

import random
from contextlib import nullcontext
from datetime import timedelta
from functools import partial

import pytest
from django.core.management import call_command
from django.db.models import Count
from django.test import Client
from django.utils import timezone

from game.groups.models import Group, Member
from game.models import Round
from game.players.models import Player
from game.web import serial
from tests.support.browsing import Browser, url_of
from tests.support.interleaving import interleave, steps_of
from tests.support.records import check_every_record
from tests.support.together import start_group

pytestmark = pytest.mark.slow

PEARL, CLOUD = url_of("pearl"), url_of("cloud")


class Scene:
    """An account and a long-absent guest, each with CLOUD open, and a file with both words."""

    def __init__(self, name, export):
        self.name, self.export = name, export
        self.account, self.guest = Browser(Client()), Browser(Client())
        self.account.sign_up(name)
        for browser in (self.account, self.guest):
            browser.htmx(CLOUD + "guess/", guess="crane", row=0)
        self.invite = Group.objects.create(name=name, variant_name="5").invite_url
        long_ago = timezone.now() - timedelta(days=500)
        Round.objects.update(updated_at=long_ago)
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


@pytest.mark.parametrize("first", WRITERS)
def test_writers_never_collide(export, first, monkeypatch):
    monkeypatch.setattr(serial, "_TURN", nullcontext())  # As if they were in two workers.

    def jobs(name, who, *writers):
        scene = Scene(name, export)
        return [partial(WRITERS[name], scene, getattr(scene, who).copy()) for name in writers]

    dice, sides = random.Random(first), ["guest", "account"]
    steps = {who: steps_of(*jobs(f"alone-{who}", who, first)) for who in sides}
    for number, second in enumerate(WRITERS):
        who = sides[(number + list(WRITERS).index(first)) % 2]
        step = dice.randrange(steps[who])
        Player.objects.all().delete()
        writers = (who, first, second, step)
        statuses = interleave(*jobs(f"player{number}", who, first, second), step)
        # A move may find its board changed, or its player gone.
        assert set(statuses) <= {200, 403, 409}, writers
        assert 200 in statuses, writers
        open_words = Round.objects.open().values("player", "number").annotate(rounds=Count("pk"))
        assert not open_words.filter(rounds__gt=1).exists(), writers
        check_every_record()


@pytest.mark.parametrize("action", ["delete", "hand over"])
def test_a_sign_in_never_collides_with_a_groups_owner(transactional_db, action):
    def jobs(name):
        owner, account, guest = (Browser(Client()) for _ in range(3))
        url, invite = start_group(owner)
        account.sign_up(name)
        guest.post(invite, nickname="Guest")
        account.post(invite, nickname="Account")
        heir = Member.objects.latest("pk").pk
        url += "delete/" if action == "delete" else f"members/{heir}/hand-over/"
        fields = {"username": name, "password": "correct horse"}
        return (
            lambda: guest.client.post("/accounts/login/", fields).status_code,
            lambda: owner.client.post(url).status_code,
        )

    for step in range(steps_of(jobs("alone")[0])):
        assert interleave(*jobs(f"player{step}"), step) == [302, 302], step
