import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.helpers import play, send, sign_up
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.pages import ACCOUNT_PAGES, PAGES

# High contrast changes only colours, so only those are checked again under it.
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"], "resultTypes": ["violations"]}
TOGGLE_CONTRAST = "document.documentElement.toggleAttribute('data-contrast')"


def check(page):
    results = Axe().run(page)
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.evaluate(TOGGLE_CONTRAST)
    assert page.evaluate("options => axe.run(options)", COLOURS)["violations"] == [], page.url
    page.evaluate(TOGGLE_CONTRAST)


def test_the_switch_turns_high_contrast_on(open_page):
    page = open_page("/preferences/")
    page.get_by_role("switch", name="High contrast").click()
    expect(page.locator("html[data-contrast]")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(open_page, scheme):
    screen = PHONE if scheme == "light" else {}
    page = open_page(url_of("pearl"), color_scheme=scheme, reduced_motion="reduce", **screen)
    check(page)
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
    sign_up(page, f"axe-{scheme}")
    for url in ACCOUNT_PAGES:
        page.goto(url)
        check(page)
