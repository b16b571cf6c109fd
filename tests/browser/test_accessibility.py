import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.helpers import play, send
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.pages import PAGES

LOOKS = [("light", False), ("dark", False), ("light", True), ("dark", True)]


def check(page):
    results = Axe().run(page)
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("scheme", "contrast"), LOOKS)
def test_axe_finds_nothing(open_page, scheme, contrast):
    screen = PHONE if scheme == "light" else {}
    page = open_page(url_of("pearl"), color_scheme=scheme, reduced_motion="reduce", **screen)
    check(page)
    if contrast:
        page.goto("/preferences/")
        page.get_by_role("switch", name="High contrast").click()
        page.locator("html[data-contrast]").wait_for()
        page.goto(url_of("pearl"))
    page.click("#hint")
    page.locator(".row.hint").wait_for()
    play(page, "eerie")
    send(page, "pearx")
    page.locator("#message .problem").wait_for()
    check(page)
    for opener in (page.get_by_role("button", name=name) for name in ("Menu", "New word")):
        opener.click()
        check(page)
        page.keyboard.press("Escape")
    page.keyboard.press("Backspace")
    play(page, "l")
    page.get_by_text("Sharing options").click()
    check(page)
    page.get_by_role("link", name="Review this round").click()
    page.locator("#solver-line").wait_for()
    check(page)
    for url in PAGES:
        page.goto(url, wait_until="networkidle" if "row=" in url else "load")
        check(page)
