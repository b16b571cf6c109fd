import re
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from tests.support.pages import FAULTS, PAGES, views


@pytest.mark.parametrize("url", ["/", *PAGES])
def test_every_page_is_whole_and_self_contained(guest, url):
    page = guest.get(url)
    assert page.status == FAULTS.get(url, 200)
    assert len(page.all("h1")) == 1
    assert "Word Guess" in page.text("title")
    assert not page.all("script:not([src]), style, [style]")
    assert not re.search(r'(src|href)="(https?:)?//', page.html)
    assert "script-src 'self'" in page.response["Content-Security-Policy"]
    assert "unsafe" not in page.response["Content-Security-Policy"]
    assert "no-store" in page.response["Cache-Control"]


def test_every_route_leads_to_a_view_with_a_name():
    names = [getattr(view, "view_class", view).__qualname__ for view in views()]
    assert "guess" in names
    assert [name for name in names if "<" in name] == []


@pytest.mark.parametrize(
    ("url", "status"), [("/api/nothing/", 404), ("/api/wordle/?row=%00", 400), ("/api/", 404)]
)
def test_the_apis_errors_are_json(guest, url, status):
    response = guest.client.get(url)
    assert (response.status_code, list(response.json())) == (status, ["error", "code"])


def test_the_navigation_marks_the_page_and_its_section(guest):
    page = guest.get("/stats/6/")
    assert (page.text(".sections [aria-current]"), page.text(".current summary")) == (
        "Statistics",
        "You",
    )
    assert guest.get("/antiwordle/play/7/").text(".current summary") == "Play"


@pytest.mark.parametrize("url", ["/", "/groups/", "/nowhere/", "/play/9/1/"])
def test_every_page_has_the_same_frame(guest, url):
    page = guest.get(url)
    assert [name.text for name in page.all(".sections summary")] == [
        "Play",
        "Together",
        "Solvers",
        "You",
    ]
    assert [entry.text for entry in page.all("#menu :is(a, button):not([name=language])")] == [
        "Today’s word",
        "4",
        "5",
        "6",
        "Hard mode",
        "Preferences",
    ]
    assert [link.text for link in page.all("footer a")] == ["Privacy"]


def test_every_page_is_within_two_taps_of_a_board(guest):
    def links(page, selector):
        return {urlsplit(link["href"]).path for link in page.all(selector)}

    board = guest.get("/")
    one_tap = links(board, "main a, footer a")
    near = one_tap | links(board, "header a").union(
        *(links(guest.get(url), "main a") for url in one_tap)
    )
    reached = {resolve(url).view_name for url in near if url}
    steps_of_a_task = (
        "password_reset",
        "give-up",
        "/ask/",
        "/reset/",
        "import",
        "replay",
        "nowhere",
    )
    wanted = [
        urlsplit(url).path for url in PAGES if not any(step in url for step in steps_of_a_task)
    ]
    assert [url for url in wanted if resolve(url).view_name not in reached] == []


def test_health(guest):
    assert guest.get("/healthz").status == 200


def test_the_manifest_has_icons_for_a_home_screen(guest):
    manifest = guest.client.get(guest.get("/").attribute("[rel=manifest]", "href")).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
