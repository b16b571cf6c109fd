"""The host's name, contact and choices, and the privacy page that follows from them."""

import re
from pathlib import Path

import pytest
from django.core import mail

from game.models import Round
from game.players.models import Player
from tests.support.browsing import url_of
from tests.support.pages import PAGES
from tests.support.together import set_words, start_group

NAME = "St Mary’s <Words> & more"


def test_the_name_and_contact_are_on_pages_previews_mail_and_the_manifest(member, guest, settings):
    settings.SITE_NAME, settings.CONTACT, settings.SENDS_MAIL = NAME, "office@example.org", True
    for page in map(guest.get, ("/", "/stats/", "/nowhere/")):
        assert page.text(".brand") == page.attribute("[property='og:site_name']", "content") == NAME
        assert page.text("title").endswith(f" · {NAME}")
        assert page.attribute("footer .contact a", "href") == "mailto:office@example.org"
    assert guest.client.get("/manifest.webmanifest").json()["name"] == NAME
    member.post("/accounts/email/", email="ada@example.org", password="correct horse")
    guest.post("/accounts/password_reset/", email="ada@example.org")
    assert NAME in mail.outbox[0].subject
    assert "office@example.org" in mail.outbox[0].body


@pytest.mark.parametrize(
    ("contact", "links"),
    [("https://example.org/help", 1), ("Ms Okafor, room 4", 0), ("javascript:alert(1)", 0)],
)
def test_a_contact_is_a_link_only_if_it_is_an_address(guest, settings, contact, links):
    settings.CONTACT = contact
    page = guest.get("/")
    assert (page.text(".contact").endswith(f" {contact}"), len(page.all(".contact a"))) == (
        True,
        links,
    )


def test_with_sign_ups_closed_guests_play_on_and_accounts_sign_in(guest, member, settings):
    settings.SIGN_UPS = False
    assert guest.sign_up().status == 403
    assert guest.win("pearl").state == "won"
    for url in ["/", set_words(guest, "horse")[0], *PAGES]:
        assert not guest.get(url).all("a[href^='/accounts/signup/']"), url
    assert guest.sign_in().stats["won"] == "1"


def test_the_privacy_page_lists_every_cookie(guest, member):
    member.win("pearl")
    guest.get(member.get(url_of("pearl")).attribute("#share-text", "data-challenge-link"))
    for solver in ("/antiwordle/", "/wordle-solver/"):
        guest.get(solver, {"update": ""})
    guest.get("/")
    guest.sign_up()
    guest.post("/accounts/logout/")
    scripts = "".join(path.read_text() for path in Path(__file__).parents[2].glob("static/js/*"))
    by_scripts = re.findall(r"cookie = [`\"](\w+)=", scripts)
    listed = {name.text for name in guest.get("/privacy/").all("#cookies code")}
    assert listed == {*guest.client.cookies, *by_scripts}


def test_the_privacy_page_follows_the_settings(guest, settings):
    settings.DAILY_BACKUPS = 0
    page = guest.get("/privacy/")
    assert all(page.says(part, "main") for part in ("no_backups", "no_mail", "groups"))
    settings.DAILY_BACKUPS, settings.SENDS_MAIL, settings.PLAY_TOGETHER = 14, True, False
    page = guest.get("/privacy/")
    assert (page.numbers("[data-code=backups]"), page.says("then_deleted")) == ([14], True)
    assert not any(page.says(part, "main") for part in ("no_mail", "groups"))


def test_a_guest_can_delete_their_record_and_nobody_elses(guest, member):
    for browser in (guest, member):
        browser.win("pearl")
    invite, link = start_group(guest)[1], set_words(guest, "horse")[1]
    question = guest.get(guest.get("/privacy/").attribute(".danger", "href"))
    assert guest.submit(question, "main form").says("record_deleted")
    assert (Player.objects.count(), Round.objects.count()) == (1, 1)
    assert member.get(link).status == 404
    assert "Ada" not in member.get(invite).text("main")
    assert member.post("/accounts/delete-record/").response.wsgi_request.path == "/accounts/delete/"
    assert member.stats()["won"] == guest.win("pearl").stats["won"] == "1"
