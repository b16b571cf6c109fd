"""The box at /join/."""

import pytest

from game.web import limits
from game.web.codes import in_groups
from tests.support.saying import Said
from tests.support.together import set_words, start_group


def code_on(page):
    return page.attribute("[data-join-code]", "data-join-code")


def leads_to(browser, typed):
    return browser.client.get("/join/", {"code": typed}).get("Location")


@pytest.fixture(params=["group", "set"])
def made(request, member):
    url, link = start_group(member) if request.param == "group" else set_words(member, "santa")
    return url, link, code_on(member.get(url))


def test_a_code_leads_there_however_it_is_typed(guest, made):
    _, link, code = made
    assert not set(code) & set("0O1IL")
    grouped = in_groups(code)
    for typed in (code, f" {grouped.lower()}\r\n", " ".join(code), f"The code is {grouped}."):
        assert leads_to(guest, typed) == link


def test_a_pasted_invitation_leads_there(guest, made):
    _, link, code = made
    for typed in (
        f"http://testserver{link}",
        f"Join us, and/or not! (http://testserver{link}).",
        f"testserver{link[:-1]}",
        f"Type {in_groups(code)} at testserver/join/",
    ):
        assert leads_to(guest, typed) == link


def test_a_challenge_and_a_device_code_lead_on_too(guest, new_browser):
    assert (
        leads_to(guest, "http://testserver/play/5/2/?challenge=a-b") == "/play/5/2/?challenge=a-b"
    )
    code = new_browser().device_code()
    assert leads_to(guest, in_groups(code)) == f"/devices/link/?code={code}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("BCDF-GHJK", "unknown_code"),
        ("BCDF", Said("code_length", length=8, count=4)),
        ("BCDF-GHJ0", Said("stray_sign", stray="0")),
        ("https://elsewhere.example/groups/", "not_our_link"),
        ("http://testserver//elsewhere.example/", "not_our_link"),
        ("testserver/groups/ testserver/words/", "several_links"),
        ("B" * 2001, "invitation_too_long"),
    ],
)
def test_anything_else_is_explained_and_kept(guest, typed, cause):
    page = guest.get("/join/", {"code": typed})
    assert (page.status, page.says(cause, "[role=alert]")) == (422, True)
    assert page.attribute("#code", "value") == typed[:2000]


def test_only_the_owner_renews_a_code(member, guest, made):
    url, link, code = made
    guest.post(link, nickname="Bo")
    guest.post(url + "renew/")
    assert leads_to(guest, code)
    renewed = code_on(member.post(url + "renew/"))
    assert (leads_to(guest, code), bool(leads_to(guest, renewed))) == (None, True)


def test_a_class_gets_through_and_a_search_does_not(guest, made, settings, tmp_path, clock):
    settings.RATE_LIMIT, settings.DATA_DIR = True, tmp_path
    _, link, code = made
    for _ in range(limits.WRONG_JOIN_CODES.times - 1):
        assert (leads_to(guest, "BCDFGHJK"), leads_to(guest, code)) == (None, link)
    leads_to(guest, "BCDFGHJK")
    assert guest.get("/join/", {"code": code}).status == 429
    clock.shift(601)
    assert leads_to(guest, code) == link


def test_what_cannot_be_a_code_is_not_counted_and_a_slip_blocks_no_linking(
    guest, new_browser, made, settings, tmp_path
):
    settings.RATE_LIMIT, settings.DATA_DIR = True, tmp_path
    _, link, code = made
    for _ in range(limits.WRONG_JOIN_CODES.times + 1):
        assert guest.get("/join/", {"code": "hello"}).status == 422
    for _ in range(limits.WRONG_DEVICE_CODES.times + 1):
        assert guest.get("/devices/link/", {"code": "hello"}).status == 422
        page = guest.get("/join/", {"code": code[0] + code})
        assert page.says(Said("code_length", length=8, count=9), "[role=alert]")
    assert leads_to(guest, code) == link
    assert guest.link_to(new_browser()).says("linked")
