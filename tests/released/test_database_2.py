"""Database 2, which adds groups, word sets, grades and a carried record."""

import re

import pytest

from tests.released.sites import browser_of, check_record, holds, shown_by, upgraded_from
from tests.support.crowd import statistics_agree
from tests.support.sites import Session

SHOWN = shown_by(2)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with upgraded_from(2, tmp_path_factory.mktemp("released")) as site:
        yield site


@pytest.mark.parametrize("name", SHOWN["players"])
def test_each_player_finds_their_record(upgraded, name):
    check_record(upgraded, name)


def test_groups_keep_their_standings_and_their_links(upgraded):
    with browser_of(upgraded, "guest") as member, Session(upgraded.port) as stranger:
        for url, lines in SHOWN["groups"].items():
            page = member.get(f"{url}?period=all").text
            assert holds(
                re.findall(r'data-points="(\d+)".*?<bdi>(.*?)</bdi>', page), [*map(tuple, lines)]
            )
        assert "The Lovelaces" in stranger.get(SHOWN["invite"]).text


def test_a_set_keeps_its_results(upgraded):
    with browser_of(upgraded, "Ada") as setter:
        for url, sheet in SHOWN["results"].items():
            # A win in one has no time now.
            assert setter.get(url).text == sheet.replace("won,1,0,normal,0,", "won,1,0,normal,,")


def test_rounds_keep_their_grades(upgraded):
    with browser_of(upgraded, "Ada") as player:
        history = player.get("/stats/5/history/").text
    assert re.findall(r"data-grade>skill (\d+)", history) == SHOWN["skills"] != []


def test_a_challenge_still_shows_its_sender(upgraded):
    with Session(upgraded.port) as stranger:
        assert "<b>Ada</b> 2/6" in stranger.get(SHOWN["challenge"]).text


def test_the_statistics_are_those_of_the_rounds(upgraded):
    assert statistics_agree(upgraded)


def test_groups_and_sets_get_codes(upgraded):
    sets = [url.removesuffix("results.csv") for url in SHOWN["results"]]
    for name, urls in (("guest", SHOWN["groups"]), ("Ada", sets)):
        with browser_of(upgraded, name) as player:
            for url in urls:
                code = re.search(r'data-join-code="(\w+)"', player.get(url).text)[1]
                assert player.get(f"/join/?code={code}").headers["Location"] in player.get(url).text


def test_namesakes_are_told_apart_and_a_groups_first_week_is_whole(tmp_path):
    changes = """
        UPDATE stats_player SET display_name = 'Sam';
        UPDATE groups_member SET scores_from = '2026-01-05';
    """
    with upgraded_from(2, tmp_path, changes) as site, browser_of(site, "Ada") as setter:
        rows = setter.get(next(iter(SHOWN["results"]))).text.splitlines()[1:]
        assert [row.partition(",")[0] for row in rows] == ["Sam", "Sam", "Sam (2)"]
        first_days = "from game.groups.models import Group as G; print(G.objects.first().first_day)"
        assert site.python(first_days) == "2026-01-05"
