"""A browser is one player, however its requests cross."""

from unittest import mock

import pytest
from django.contrib.sessions.models import Session
from django.db import DatabaseError, OperationalError

from game.models import Round
from game.players.models import Player
from tests.support.browsing import url_of

PEARL, CLOUD = url_of("pearl"), url_of("cloud")


def test_a_new_guests_first_two_moves_are_both_kept(guest):
    guest.get("/")
    assert not Player.objects.exists()
    other_tab = guest.copy()
    guest.htmx(PEARL + "guess/", guess="eerie", row=0)
    other_tab.htmx(CLOUD + "guess/", guess="crane", row=0)
    for tab in (guest, other_tab):
        assert (tab.get(PEARL).rows, tab.get(CLOUD).rows) == (["eerie:02100"], ["crane:20000"])


@pytest.mark.parametrize("has_played", [True, False])
@pytest.mark.parametrize("action", ["sign_in", "sign_up"])
def test_a_move_that_crosses_a_sign_in_leaves_it_standing(guest, member, action, has_played):
    guest.play(CLOUD, "crane") if has_played else guest.get("/")
    slow = guest.copy()
    getattr(guest, action)()
    reply = slow.htmx(PEARL + "guess/", guess="eerie", row=0)
    assert (reply.status, reply.says("nothing_done")) == (403, True)
    guest.client.cookies.update(reply.response.cookies)
    assert guest.is_signed_in
    assert not Player.objects.filter(user=None).exists()


def test_a_page_whose_session_has_ended_says_so_and_leads_back(member):
    page = member.get(PEARL)
    export = member.get("/accounts/").attribute("[href*='export.json']", "href")
    Session.objects.all().delete()
    member.client.defaults["HTTP_REFERER"] = f"http://testserver{PEARL}"
    for refused in (member.submit(page, "#guess-form", guess="crane"), member.get(export)):
        assert (refused.status, refused.says("signed_out", "h1")) == (403, True)
    assert not Round.objects.exists()
    form = member.get(refused.attribute("main a[href*=login]", "href"))
    back = member.submit(form, "main form", username="ada", password="correct horse")
    assert back.board_url == PEARL


@pytest.mark.parametrize(
    ("failure", "status", "cause"),
    [(DatabaseError, 403, "signed_out"), (OperationalError, 503, "no_database")],
    ids=["its row is gone", "the database is down"],
)
def test_a_session_that_cannot_be_renewed_names_the_cause(member, failure, status, cause, clock):
    clock.shift(31 * 24 * 3600)
    with mock.patch.object(Session, "save", side_effect=failure):
        reply = member.get(PEARL)
    assert (reply.status, reply.says(cause, "main")) == (status, True)


def test_a_page_made_for_one_account_takes_no_move_for_another(member):
    page = member.get(PEARL)
    member.post("/accounts/logout/")
    member.sign_up("Grace")
    assert member.submit(page, "#guess-form", guess="crane").says("another_player", "h1")
    assert not Round.objects.exists()


def test_a_guests_open_tab_plays_on_after_they_sign_in(guest, member):
    member.win("cloud")
    guest.play(PEARL, "eerie")
    page = guest.get(PEARL)
    guest.sign_in()
    assert guest.submit(page, "#guess-form", guess="pearl").stats["played"] == "2"
