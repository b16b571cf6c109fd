"""Linking and seats against each other, and against signing in, deleting and playing."""

import random
from contextlib import nullcontext
from functools import partial

import pytest
from django.test import Client

from game.custom.models import SetEntrant, SetRound, WordSet
from game.groups.models import Member
from game.models import Round
from game.players.models import Player
from game.web import serial
from tests.support.browsing import Browser, url_of
from tests.support.interleaving import interleave, steps_of
from tests.support.records import check_every_record
from tests.support.together import play_daily, seat_link, set_words, standings, start_group
from wordguess.accounts.models import User

pytestmark = pytest.mark.slow

PEARL = url_of("pearl")


def browser():
    return Browser(Client())


class Scene:
    """Bo's old phone has a seat and a code. The new one has won a word, and has the seat's link."""

    def __init__(self, name):
        self.name, self.owner, self.old, self.new = name, browser(), browser(), browser()
        User.objects.create_user(name, password="correct horse")
        Player.objects.create(user=User.objects.get(username=name))
        self.group, invite = start_group(self.owner)
        self.old.client.post(invite, {"nickname": "Bo"})
        play_daily(self.old)
        self.new.htmx(url_of("cloud") + "guess/", guess="cloud", row=0)
        self.codes = self.old.device_code(), self.new.device_code()
        self.seat = seat_link(self.owner, self.group, "Bo")


def send(who, url, **fields):
    return who.copy().client.post(url, fields).status_code


def sign_in(scene, who):
    return send(who, "/accounts/login/", username=scene.name, password="correct horse")


LINKS = {
    "link": lambda scene: send(scene.new, "/devices/link/", code=scene.codes[0]),
    "take the seat": lambda scene: send(scene.new, scene.seat),
}
WRITERS = LINKS | {
    "link the other way": lambda scene: send(scene.old, "/devices/link/", code=scene.codes[1]),
    "old signs in": lambda scene: sign_in(scene, scene.old),
    "new signs in": lambda scene: sign_in(scene, scene.new),
    "old deletes": lambda scene: send(scene.old, "/accounts/delete-record/"),
    "new deletes": lambda scene: send(scene.new, "/accounts/delete-record/"),
    "old unlinks": lambda scene: send(scene.old, "/devices/unlink-others/"),
    "new moves": lambda scene: send(scene.new, PEARL + "guess/", guess="pearl", row=0),
}


@pytest.mark.parametrize("first", WRITERS)
def test_linking_and_seats_never_collide(transactional_db, monkeypatch, first):
    monkeypatch.setattr(serial, "_TURN", nullcontext())  # As if they were in two workers.
    dice, steps = random.Random(first), steps_of(partial(WRITERS[first], Scene("alone")))
    for number, second in enumerate(WRITERS if first in LINKS else LINKS):
        Player.objects.all().delete()
        scene, step = Scene(f"player{number}"), dice.randrange(steps)
        statuses = interleave(*(partial(WRITERS[name], scene) for name in (first, second)), step)
        # The later one may find its player, its code or its link gone.
        assert 302 in statuses, (second, step)
        assert set(statuses) <= {302, 403, 404, 422}, (second, step)
        if "deletes" not in first + second:
            assert standings(scene.owner, scene.group)[0] == (1, "Bo", 6), (second, step)
            assert Round.objects.counted().count() >= 2, (second, step)
        check_every_record()


def at_every_step(make_jobs):
    for step in range(steps_of(make_jobs("alone")[1])):
        Player.objects.all().delete()
        scene, *jobs = make_jobs(f"player{step}")
        yield scene, interleave(*jobs, step)


@pytest.mark.parametrize("what", ["code", "seat"])
def test_of_two_who_try_at_once_one_gets_it(transactional_db, what):
    def jobs(name):
        scene = Scene(name)
        url = scene.seat if what == "seat" else "/devices/link/"
        return scene, *[partial(send, browser(), url, code=scene.codes[0]) for _ in range(2)]

    for _, statuses in at_every_step(jobs):
        assert sorted(statuses) == [302, 404 if what == "seat" else 422]


def test_a_first_move_that_crosses_a_link_is_kept(transactional_db, monkeypatch):
    monkeypatch.setattr(serial, "_TURN", nullcontext())

    def jobs(name):
        old, new = browser(), browser()
        new.get("/")
        move = partial(send, new, PEARL + "guess/", guess="pearl", row=0)
        return (old, new), move, partial(send, new, "/devices/link/", code=old.device_code())

    for browsers, statuses in at_every_step(jobs):
        assert statuses == [302, 302]
        assert [one.stats()["played"] for one in browsers] == ["1", "1"]


def test_deleting_an_account_never_takes_a_seat_that_has_changed_hands(transactional_db):
    def jobs(name):
        scene = Scene(name)
        scene.old.sign_in(name)
        delete = partial(send, scene.old, "/accounts/delete/", password="correct horse")
        return scene, delete, partial(send, scene.new, scene.seat)

    for _, (deleted, taken) in at_every_step(jobs):
        assert (deleted, Member.objects.filter(nickname="Bo").exists()) == (302, taken == 302)


@pytest.mark.parametrize("second", ["the same name", "an edit"])
def test_a_sets_names_and_words_hold(transactional_db, second):
    def jobs(name):
        setter, pupil = browser(), browser()
        url, link = set_words(setter, "horse")
        if second == "an edit":
            first = partial(send, pupil, link + "1/guess/", guess="horse", row=0)
            return None, first, partial(send, setter, url + "edit/", words="sheep")
        join = partial(send, url=link + "1/join/", display_name="Sam")
        return None, partial(join, pupil), partial(join, browser())

    for _, statuses in at_every_step(jobs):
        words = WordSet.objects.latest("pk").words
        assert {played.word for played in SetRound.objects.all()} <= set(words)
        assert 302 in statuses
        assert set(statuses) <= {302, 403, 422}
        assert SetEntrant.objects.count() <= 1
