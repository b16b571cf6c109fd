import re

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Round
from game.players.models import Player
from tests.support.browsing import MISSES, url_of
from tests.support.saying import Said

PEARL = url_of("pearl")
# What starts a write: a savepoint, or on PostgreSQL the lock on the player.
LOCKING = re.compile("SAVEPOINT|FOR NO KEY UPDATE")


def test_htmx_gets_the_row_keyboard_strip_and_status(guest):
    page = guest.play(PEARL, "eerie")
    assert page.status == 200
    assert page.rows == ["eerie:02100"]
    assert page.attribute("[data-key=e]", "data-mark") == "seated"
    assert page.attribute("#known", "aria-label").endswith("blank, E, blank, blank, blank")
    assert page.numbers("#status [data-code=tries_left]") == [5]
    assert "<html" not in page.html
    assert "HX-Request" in page.response["Vary"]


def test_a_plain_form_is_redirected_to_the_board(guest):
    response = guest.client.post(PEARL + "guess/", {"guess": " EERIE ", "row": 0})
    assert (response.status_code, response["Location"]) == (302, PEARL)
    assert guest.get(PEARL).rows == ["eerie:02100"]


def test_a_refused_guess_costs_nothing_and_stays_typed(guest):
    page = guest.post(PEARL + "guess/", guess="<b>xx", row=0)
    assert page.status == 422
    assert page.attribute("#guess", "value") == "<b>xx"
    assert page.says("not_letters", "#message")
    assert not Player.objects.exists()


@pytest.mark.parametrize("row", [0, 2, "", "x", "-1"])
def test_a_stale_row_gets_the_true_board(guest, row):
    guest.play(PEARL, "eerie")
    page = guest.htmx(PEARL + "guess/", guess="crane", row=row)
    assert (page.status, page.rows) == (409, ["eerie:02100"])


def test_a_finished_round_takes_no_more_moves(guest):
    guest.win("pearl")
    page = guest.htmx(PEARL + "guess/", guess="crane", row=1)
    assert (page.status, page.state) == (409, "won")


def test_keys_keep_their_best_mark(guest):
    page = guest.play(PEARL, "petty", "spoke")
    marks = {key["data-key"]: key["data-mark"] for key in page.all("[data-key][data-mark]")}
    assert (marks["p"], marks["e"], marks["t"]) == ("seated", "seated", "sunk")


def test_a_hint_is_a_row_and_costs_a_try(guest):
    page = guest.play(PEARL, "?")
    assert page.rows == ["p....:2...."]
    assert page.numbers("#status [data-code=tries_left]") == [5]
    assert guest.htmx(PEARL + "hint/", row=0).status == 409


def test_the_answer_is_shown_only_after_the_sixth_try(guest):
    for row, miss in enumerate(MISSES[:5]):
        for page in (guest.play(PEARL, miss), guest.get(PEARL), guest.get("/stats/")):
            assert "pearl" not in f"{page.html}{page.response.headers}".lower(), row
    page = guest.play(PEARL, MISSES[5])
    assert page.state == "lost"
    assert "PEARL" in page.text("#end")


def test_hard_mode_survives_a_reload(guest):
    guest.post("/preferences/", hard="on")
    guest.play(url_of("cloud"), "crane")
    page = guest.play(url_of("cloud"), "mound")
    assert page.status == 422
    assert page.says(["hard_mode", Said("must_stay", letter="C", place=1)], "#message")


@pytest.mark.parametrize(("first", "later", "status"), [("off", "on", 200), ("on", "off", 422)])
def test_the_mode_is_fixed_at_the_first_move(guest, first, later, status):
    guest.post("/preferences/", hard=first)
    guest.play(url_of("cloud"), "crane")
    assert guest.post("/preferences/", hard=later).says("next_word", "#message")
    assert guest.play(url_of("cloud"), "mound").status == status


def test_the_clock_runs_from_the_first_move(guest, clock):
    guest.post("/play/new/")
    clock.shift(600)
    guest.play(PEARL, "crane")
    clock.shift(75)
    assert guest.get(PEARL).text(".clock") == "1:15"


def test_looking_writes_no_rows(guest):
    for url in ("/", PEARL, "/daily/", "/stats/", "/archive/", PEARL + "give-up/"):
        assert guest.get(url).status == 200
    assert not any(model.objects.exists() for model in (Player, Round, Session))


@pytest.mark.parametrize("who", ["guest", "member"])
def test_a_guess_makes_at_most_four_statements(request, db, who):
    browser = request.getfixturevalue(who)
    for row, miss in enumerate(MISSES[:5]):
        with CaptureQueriesContext(connection) as queries:
            assert browser.htmx(PEARL + "guess/", guess=miss, row=row).status == 200
        statements = [query["sql"] for query in queries if not LOCKING.search(query["sql"])]
        assert len(statements) <= 4 + (row == 0), statements  # The first also stores the player.


@pytest.mark.parametrize("question", ["give-up/", "hint/"])
def test_a_questions_page_keeps_its_own_address(guest, question):
    assert guest.get(PEARL).all("html[data-address]")
    assert not guest.get(PEARL + question).all("html[data-address]")
