"""A double tap or a retry gives the result of sending the form once."""

import re

import pytest
from axes.models import AccessAttempt
from django.test import Client

from game.models import Round
from game.views.board import MOVED_ON
from tests.support.browsing import Browser, url_of
from tests.support.saying import Said
from wordguess.accounts.models import TAKEN, User

NEW = {"new_password1": "battery staple", "new_password2": "battery staple"}


@pytest.fixture(params=["before the first reply", "after it"])
def twice(request):
    """Returns the page that the player sees, and leaves the browser with that reply's cookies."""

    def send(browser, page, selector="main form", **fields):
        first = browser.copy() if request.param == "before the first reply" else browser
        first.submit(page, selector, **fields)
        return browser.submit(page, selector, **fields)

    return send


@pytest.fixture
def guest(db, clock):
    return Browser(Client(enforce_csrf_checks=True))


def win(browser):
    browser.submit(browser.get(url_of("pearl")), "#guess-form", guess="pearl")


def test_signing_up(guest, twice):
    win(guest)
    fields = {"username": "Grace", "password1": "correct horse", "password2": "correct horse"}
    page = twice(guest, guest.get("/accounts/signup/"), **fields)
    if not page.all("html[data-account]"):  # The reply that signed them in was lost.
        assert page.says("account_made", "main")
        page = guest.submit(page, "main form", username="Grace", password="correct horse")
    assert page.stats["played"] == "1"
    assert guest.is_signed_in


def test_a_stranger_who_signs_up_alike_is_told_that_the_name_is_taken(member, new_browser):
    assert new_browser().sign_up("Ada", "correct horse").says(TAKEN, "[role=alert]")


def test_signing_in(guest, member, twice):
    member.win("cloud")
    win(guest)
    page = twice(guest, guest.get("/accounts/login/"), username="ada", password="correct horse")
    assert (page.stats["played"], guest.is_signed_in) == ("2", True)


def test_changing_a_password(member, twice):
    form = member.get("/accounts/password_change/")
    assert twice(member, form, old_password="correct horse", **NEW).status == 200
    assert member.sign_in(password="battery staple").all("html[data-account]")
    assert not AccessAttempt.objects.exists()


def test_resetting_a_password(guest, member, twice, settings, mailoutbox, tmp_path):
    settings.SENDS_MAIL, settings.RATE_LIMIT, settings.DATA_DIR = True, True, tmp_path
    User.objects.update(email="ada@example.org")
    twice(guest, guest.get("/accounts/password_reset/"), email="ada@example.org")
    (mail,) = mailoutbox
    form = guest.get(re.search(r"/accounts/reset/\S+", mail.body)[0])
    assert twice(guest, form, **NEW).says("link_expired")
    assert User.objects.get().check_password("battery staple")


def test_deleting_an_account(member, twice):
    page = twice(member, member.get("/accounts/delete/"), password="correct horse")
    assert page.says("account_deleted")
    assert not User.objects.exists()


def test_importing(member, new_browser):
    member.win("pearl")
    browser, export = new_browser(), member.export()
    shown_at = browser.get("/accounts/").attribute("[name=shown_at]", "value")
    for _ in range(2):
        assert browser.upload(export, shown_at=shown_at).says(Said("imported", count=1))
    assert browser.stats()["played"] == "1"


@pytest.mark.parametrize(
    ("action", "moves"), [("guess/", ["crane"]), ("hint/", ["?"]), ("give-up/", [])]
)
@pytest.mark.parametrize("way", ["post", "htmx"])
def test_a_move(member, way, action, moves):
    fields = {"guess": "crane"} if action == "guess/" else {}
    for _ in range(2):
        page = getattr(member, way)(url_of("pearl") + action, row=0, **fields)
    assert not page.says(MOVED_ON)
    assert Round.objects.get().moves == moves


def test_a_new_word(member):
    member.post("/play/new/")
    assert member.post("/play/new/").board_url == Round.objects.get().get_absolute_url()
