"""A site as version 1.0 left it: two accounts, a guest, a challenge, both games and open rounds.

That release made both dumps, and `site-1.json` is what it showed each player. They never change.
Only the sessions' expiry was moved, so that the cookies go on working.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.crowd import statistics_agree
from tests.support.sites import USES_POSTGRES, Session, Site, run_sql

HERE = Path(__file__).parent
DATABASE = "postgresql" if USES_POSTGRES else "sqlite"
SHOWN = json.loads((HERE / "site-1.json").read_text(encoding="utf-8"))[DATABASE]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    dump = (HERE / f"site-1.{DATABASE}.sql").read_text(encoding="utf-8")
    with Site(tmp_path_factory.mktemp("released") / "data") as site:
        site.env["WORDGUESS_SECRET_KEY"] = SHOWN["secret_key"]
        if USES_POSTGRES:
            run_sql(dump, site.env["DATABASE_URL"])
        else:
            site.folder.mkdir()
            with closing(sqlite3.connect(site.folder / "wordguess.sqlite3")) as database:
                database.executescript(dump)
        site.port = site.start().port
        yield site


def browser_of(site, name):
    return Session(site.port, dict(SHOWN["cookies"][name]))


def holds(now, then):
    """Everything that was there still is. More may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", SHOWN["players"])
def test_each_player_finds_their_record(upgraded, name):
    then = SHOWN["players"][name]
    with browser_of(upgraded, name) as player:
        assert holds(json.loads(player.get("/accounts/export.json").body), then["export"])
        for url, figures in then["figures"].items():
            assert holds(player.stats(url), figures), url
        for url, moves in then["boards"].items():
            assert player.moves(url) == moves
    assert then["export"]["rounds"]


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
