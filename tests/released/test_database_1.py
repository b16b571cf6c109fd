"""Database 1: two accounts, two guests, a challenge, both games and open rounds."""

import json
import re

import pytest

from tests.released.sites import browser_of, check_record, holds, shown_by, upgraded_from
from tests.support.crowd import statistics_agree
from tests.support.sites import Session

SHOWN = shown_by(1)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with upgraded_from(1, tmp_path_factory.mktemp("released")) as site:
        yield site


@pytest.mark.parametrize("name", SHOWN["players"])
def test_each_player_finds_their_record(upgraded, name):
    check_record(upgraded, name)


def test_rounds_get_the_par_that_they_were_shown(upgraded):
    with browser_of(upgraded, "Ada") as player:
        rounds = json.loads(player.get("/accounts/export.json").body)["antiwordle_rounds"]
    assert [played["par"] for played in rounds] == [*SHOWN["pars"], None]


def test_a_challenge_still_shows_its_sender(upgraded):
    with browser_of(upgraded, "guest") as invited, Session(upgraded.port) as stranger:
        for page in (
            invited.get(SHOWN["challenge"].partition("?")[0]),
            stranger.get(SHOWN["challenge"]),
        ):
            assert re.search(r"<b>Ada</b> 2/6", page.text)


def test_a_password_still_signs_in(upgraded):
    with Session(upgraded.port) as device:
        fields = {"username": "émile", "password": "correct horse"}
        assert device.post("/accounts/login/", htmx=False, **fields).status == 302
        assert holds(device.stats("/stats/6/"), SHOWN["players"]["Émile"]["figures"]["/stats/6/"])


def test_the_statistics_are_those_of_the_rounds(upgraded):
    assert statistics_agree(upgraded)


def test_an_open_round_can_be_finished(upgraded):
    with browser_of(upgraded, "another guest") as player:
        reply = player.post("/play/5/2/guess/", guess="crime", row=1)
        assert (reply.status, player.stats()["won"]) == (200, "1")
