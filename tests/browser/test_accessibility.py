import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from tests.browser.helpers import play, send, sign_up
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.pages import ACCOUNT_PAGES, PAGES

# The other palettes change only colours, so only those are checked again under them.
AUDIT = """async (palettes) => {
  const page = document.documentElement;
  const run = async (options) =>
    (await axe.run({ resultTypes: ["violations"], reporter: "no-passes", ...options })).violations;
  const violations = await run(), width = page.scrollWidth, usual = page.dataset.theme;
  for (const [theme, contrast] of palettes) {
    page.dataset.theme = theme;
    page.toggleAttribute("data-contrast", contrast);
    violations.push(...await run({ runOnly: ["color-contrast", "link-in-text-block"] }));
  }
  page.dataset.theme = usual;
  page.removeAttribute("data-contrast");
  return { violations, width };
}"""
DARK = [("dark", False)]
EVERY_PALETTE = [*DARK, ("dark", True), ("light", True)]


def check(page, palettes=()):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
        page.add_init_script(AXE_SCRIPT)  # Sent and compiled once for all the later pages.
    found = page.evaluate(AUDIT, list(palettes))
    assert not found["violations"], f"{page.url}\n{AxeResults(found).generate_report()}"
    assert found["width"] <= page.viewport_size["width"]


def test_axe_finds_nothing_in_a_round_in_any_palette(open_page):
    page = open_page(url_of("pearl"))
    check(page, EVERY_PALETTE)
    page.click("#hint")
    page.locator(".row.hint").wait_for()
    play(page, "eerie")
    send(page, "pearx")
    page.locator("#message .problem").wait_for()
    check(page, EVERY_PALETTE)
    for opener in (page.get_by_role("button", name=name) for name in ("Menu", "New word")):
        opener.click()
        check(page, EVERY_PALETTE)
        page.keyboard.press("Escape")
    page.keyboard.press("Backspace")
    play(page, "l")
    page.get_by_text("Sharing options").click()
    check(page, EVERY_PALETTE)
    page.get_by_role("link", name="Review this round").click()
    page.locator("#solver-line").wait_for()
    check(page, EVERY_PALETTE)


@pytest.mark.slow
def test_axe_finds_nothing_on_any_page_in_light_or_dark(open_page):
    page = open_page("/healthz", **PHONE)
    for url in PAGES:
        page.goto(url)
        if "row=" in url:
            expect(page.locator("[data-waiting]")).to_have_count(0)
        check(page, DARK)
    page.goto("/preferences/")
    page.get_by_role("switch", name="High contrast").click()
    expect(page.locator("html[data-contrast]")).to_have_count(1)
    sign_up(page, "axe")
    for url in ACCOUNT_PAGES:
        page.goto(url)
        check(page, DARK)
