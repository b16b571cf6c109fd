"""Reloading, going back, midnight, and browsers that hold something back."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.words.series import series_of
from tests.browser.helpers import go_back, play, played, send, sign_up, typed
from tests.support.browsing import url_of

PEARL = url_of("pearl")


def answer_on(page):
    number = page.locator("#status b").inner_text().rpartition(" ")[2]
    return series_of(5).answer(int(number))


def test_a_win_is_still_there_after_a_reload_and_after_the_review(open_page_with_memory):
    page = open_page_with_memory("/healthz")
    for url in ("/", "/?practice=5"):
        page.goto(url)
        answer = answer_on(page)
        page.reload()
        play(page, answer)
        assert page.url.endswith(url)  # It is what a bookmark keeps.
        page.reload()
        expect(played(page)).to_have_text([answer])
    page.get_by_role("link", name="Review this round").click()
    page.locator("#solver-line").wait_for()
    go_back(page)
    expect(played(page)).to_have_text([answer])


def test_a_newcomer_keeps_word_and_letters_through_hard_mode(open_page):
    page = open_page("/")
    answer = answer_on(page)
    page.keyboard.type("cra")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Hard mode").click()
    expect(page.locator("#status")).to_contain_text("Hard")
    expect(typed(page)).to_have_text("cra")
    assert answer_on(page) == answer


def test_a_half_typed_word_stays_with_its_board_until_it_is_played(open_page):
    page = open_page(PEARL)
    page.keyboard.type("cra")
    page.goto(url_of("cloud"))
    expect(typed(page)).to_have_text("")
    page.goto(PEARL)
    page.reload()
    play(page, "ne")
    page.reload()
    expect(played(page)).to_have_text(["crane"])
    expect(typed(page)).to_have_text("")


def test_a_tab_left_overnight_offers_the_new_word(open_page):
    page = open_page("/daily/")
    page.clock.install()
    page.reload()
    play(page, answer_on(page))
    expect(page.locator("#end")).to_be_focused()
    page.clock.run_for(500)
    expect(page.locator("#today")).not_to_contain_text("New word")
    page.clock.fast_forward("25:00:05")
    expect(page.locator("#today.offered")).to_contain_text("New word out")
    expect(page.locator("#end .primary:visible")).to_have_id("play-today")


def test_preferences_stay_put_and_add_no_step_to_back(open_page):
    page = open_page("/preferences/", viewport={"width": 360, "height": 400})
    place = "[scrollY, history.length]"
    page.get_by_role("button", name="Dark").evaluate("button => button.scrollIntoView()")
    before = page.evaluate(place)
    for name in ("Dark", "Light"):
        with page.expect_event("load"):
            page.get_by_role("button", name=name).press("Enter")
        expect(page.locator("html")).to_have_attribute("data-theme", name.lower())
        expect(page.get_by_role("button", name=name)).to_be_focused()
    assert before[0] > 0
    assert page.evaluate(place) == before


BLOCK_STORAGE = """
for (const name of ["sessionStorage", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
BLOCK_COOKIES = 'Object.defineProperty(document, "cookie", { get: () => "", set() {} });'


def test_it_plays_with_storage_blocked(open_page):
    page = open_page(PEARL, script=BLOCK_STORAGE)
    play(page, "crane")
    expect(page.get_by_text("blocks cookies")).to_be_hidden()


def test_it_says_why_it_cannot_play_without_cookies(open_page):
    page = open_page(PEARL, script=BLOCK_STORAGE + BLOCK_COOKIES)
    expect(page.get_by_text("blocks cookies")).to_be_visible()
    page.context.clear_cookies()
    send(page, "crane")
    expect(page.locator("#message")).to_contain_text("blocks this site’s cookies")


@pytest.mark.parametrize(
    ("field", "result"),
    [("Your guess", "#practice-said"), ("Test your first word", "#opener-result")],
)
def test_how_to_play_says_when_the_network_is_down(open_page, field, result):
    page = open_page("/how-to-play/?opener=adieu&try=leper")
    page.context.set_offline(True)
    page.get_by_label(field).fill("crane")
    page.keyboard.press("Enter")
    expect(page.locator(result)).to_have_text("Couldn’t reach the server. Please try again.")


def test_back_out_of_the_browsers_memory_shows_new_figures(open_page_with_memory):
    note = "addEventListener('pageshow', (e) => e.persisted && localStorage.setItem('cached', 1))"
    page = open_page_with_memory("/healthz", script=note, reduced_motion="reduce")
    # Chromium forgets its pages when a cookie changes, or when a guest's call to each other.
    sign_up(page, "Backwards")
    page.goto(url_of("cloud"))
    play(page, "cloud")
    page.goto("/stats/", wait_until="networkidle")
    page.goto(PEARL)
    play(page, "pearl")
    go_back(page)
    expect(page.locator("h1")).to_have_text("Statistics")
    expect(page.locator("[data-stat=won]")).to_have_text("2")
    assert page.evaluate("localStorage.cached")


def test_the_day_turns_at_the_browsers_midnight_even_on_a_first_visit(open_page):
    """In a zone with the server's date, so that the page isn't loaded again."""
    hour = datetime.now(UTC).hour
    page = open_page("/healthz", timezone_id=f"Etc/GMT{min(hour, 12) if hour > 1 else -6:+}")
    page.clock.install()
    page.goto("/daily/")
    left = page.evaluate("new Date().setHours(24, 0, 0, 0) - Date.now()")
    page.clock.fast_forward(max(0, left - 60_000))
    expect(page.locator("#today")).to_contain_text("To play")
    page.clock.fast_forward(120_000)
    expect(page.locator("#today.offered")).to_contain_text("New word out")
