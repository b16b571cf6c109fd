"""Requests at the same moment, against two real servers on one database."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.words.series import series_of
from tests.support.browsing import url_of
from tests.support.crowd import MISSES, statistics_agree
from tests.support.sites import Session, Site

pytestmark = pytest.mark.slow

PEARL = url_of("pearl")


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("pair") / "data") as site:
        # Started at once, on a folder that doesn't exist yet.
        launched = [site.launch(), site.launch()]
        site.ports = [server.wait().port for server in launched]
        yield site


@pytest.fixture
def player(pair):
    with Session(pair.ports[0]) as session:
        session.post("/preferences/", theme="dark")
        yield session


def at_once(pair, cookies, actions):
    barrier = threading.Barrier(len(actions))

    def run(index):
        with Session(pair.ports[index % 2], dict(cookies)) as session:
            session.get("/healthz")
            barrier.wait()
            return actions[index](session)

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, range(len(actions))))


def guessing(url, word, row):
    return lambda session: session.post(url + "guess/", guess=word, row=row).status


def test_one_round_goes_through_two_servers_in_turn(pair, player):
    for row, word in enumerate([*MISSES, "pearl"]):
        with Session(pair.ports[row % 2], player.cookies) as session:
            assert guessing(PEARL, word, row)(session) == 200
    assert player.moves(PEARL) == [*MISSES, "pearl"]


@pytest.mark.parametrize("moves", [["crane", "eerie", "pearl"], ["pearl"]])
def test_twenty_identical_guesses_spend_one_try(pair, player, moves):
    for row, word in enumerate(moves):
        statuses = at_once(pair, player.cookies, [guessing(PEARL, word, row)] * 20)
        assert Counter(statuses) == {200: 1, 409: 19}
    assert player.moves(PEARL) == moves
    assert player.stats()["played"] == "1"


def test_rounds_that_end_at_once_all_count(pair, player):
    answers = series_of(5).answers[:12]
    wins = [guessing(url_of(answer), answer, 0) for answer in answers[:8]]
    losses = [
        lambda session, answer=answer: session.post(url_of(answer) + "give-up/").status
        for answer in answers[8:]
    ]
    assert set(at_once(pair, player.cookies, wins + losses)) == {200}
    assert (player.stats()["played"], player.stats()["won"]) == ("12", "8")
    assert statistics_agree(pair)


def test_two_sign_ins_merging_one_guest_lose_nothing(pair, player):
    with Session(pair.ports[1]) as account:
        account.sign_up("Ada")
        guessing(url_of("cloud"), "cloud", 0)(account)
        for answer in series_of(5).answers[:10]:
            guessing(url_of(answer), answer, 0)(player)
        guessing(PEARL, "crane", 0)(player)

        def sign_in(session):
            fields = {"username": "ada", "password": "correct horse"}
            return session.post("/accounts/login/", htmx=False, **fields).status

        assert at_once(pair, player.cookies, [sign_in] * 4) == [302] * 4
        assert account.stats()["played"] == "11"
        assert account.moves("/") == ["crane"]
