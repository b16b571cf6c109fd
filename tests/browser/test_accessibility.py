import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from tests.browser.helpers import play, send, sign_up
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.pages import ACCOUNT_PAGES, PAGES

# High contrast changes only colours, so only those are checked again under it.
AUDIT = """async () => {
  const page = document.documentElement;
  const run = async (options) =>
    (await axe.run({ resultTypes: ["violations"], reporter: "no-passes", ...options })).violations;
  const usual = await run(), width = page.scrollWidth;
  page.toggleAttribute("data-contrast");
  const contrast = await run({ runOnly: ["color-contrast", "link-in-text-block"] });
  page.toggleAttribute("data-contrast");
  return { violations: [...usual, ...contrast], width };
}"""


def check(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
        page.add_init_script(AXE_SCRIPT)  # Sent and compiled once for all the later pages.
    found = page.evaluate(AUDIT)
    assert not found["violations"], f"{page.url}\n{AxeResults(found).generate_report()}"
    assert found["width"] <= page.viewport_size["width"]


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
        page.goto(url)
        if "row=" in url:
            expect(page.locator("[data-waiting]")).to_have_count(0)
        check(page)
    sign_up(page, f"axe-{scheme}")
    for url in ACCOUNT_PAGES:
        page.goto(url)
        check(page)
