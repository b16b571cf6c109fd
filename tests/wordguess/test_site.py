import re

import pytest

from tests.support.pages import PAGES


@pytest.mark.parametrize("url", ["/", *PAGES])
def test_every_page_is_whole_and_self_contained(guest, url):
    page = guest.get(url)
    assert len(page.all("h1")) == 1
    assert "Word Guess" in page.text("title")
    assert not page.all("script:not([src]), style, [style]")
    assert not re.search(r'(src|href)="(https?:)?//', page.html)
    assert "script-src 'self'" in page.response["Content-Security-Policy"]
    assert "unsafe" not in page.response["Content-Security-Policy"]
    assert "no-store" in page.response["Cache-Control"]


def test_health(guest):
    assert guest.get("/healthz").status == 200


def test_the_manifest_has_icons_for_a_home_screen(guest):
    manifest = guest.client.get(guest.get("/").attribute("[rel=manifest]", "href")).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
