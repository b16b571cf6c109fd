import re

import pytest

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
    assert "Table.guess" in names
    assert [name for name in names if "<" in name] == []


@pytest.mark.parametrize(
    ("url", "status"), [("/api/nothing/", 404), ("/api/wordle/?row=%00", 400), ("/api/", 404)]
)
def test_the_apis_errors_are_json(guest, url, status):
    response = guest.client.get(url)
    assert (response.status_code, list(response.json())) == (status, ["error"])


def test_the_navigation_marks_the_page(guest):
    assert guest.get("/stats/6/").text("footer [aria-current]") == "Statistics"


def test_health(guest):
    assert guest.get("/healthz").status == 200


def test_the_manifest_has_icons_for_a_home_screen(guest):
    manifest = guest.client.get(guest.get("/").attribute("[rel=manifest]", "href")).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
