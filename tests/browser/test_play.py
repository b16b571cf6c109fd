import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import fits_the_screen, play, played, send, typed
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.sites import wait_until

PEARL = url_of("pearl")


@pytest.fixture
def page(open_page):
    return open_page(PEARL)


def hold_next_guess(page):
    """The request waits in the returned list until the test answers it."""
    held = []
    # Switching interception on or off races with a page's requests. So it is on from the load,
    # and has no `times=1` to end it.
    page.route("**/guess/", lambda route: route.continue_() if held else held.append(route))
    page.reload()
    return held


def once_held(page, held):
    """Playwright hears of a request only during a call to it, so each look makes one."""
    wait_until(lambda: page.evaluate("true") and held, seconds=15)
    return held[0]


def test_a_whole_round(page):
    play(page, "eerie")
    expect(page.locator("#announcer")).to_have_text("E sunk, E seated, R loose, I sunk, E sunk.")
    expect(page.locator("#known")).to_have_text("e")
    expect(page.locator("[data-key=r]")).to_have_attribute("data-mark", "loose")
    expect(page.locator("#message")).to_contain_text("only one E")
    page.reload()
    play(page, "PEARL")
    expect(page.locator("#board")).to_have_attribute("data-state", "won")
    expect(page.locator("#end")).to_be_focused()
    expect(page.locator("[data-stat=won]")).to_have_text("1")
    page.locator("#end").get_by_role("button", name="New word").click()
    expect(page.locator("#board")).to_have_attribute("data-state", "open")


def test_a_refused_word_stays_for_editing(page):
    send(page, "cranx")
    expect(page.locator("#message")).to_have_text("CRANX isn’t in the dictionary.")
    page.keyboard.press("Backspace")
    play(page, "e")
    expect(played(page)).to_have_text("crane")


def test_other_keys_are_left_to_the_browser(page):
    for event in (
        {"key": "r", "ctrlKey": True},
        {"key": "l", "metaKey": True},
        {"key": "Dead"},
        {"key": "a", "isComposing": True},
        {"key": "с"},
    ):
        assert page.evaluate(
            "event => document.body.dispatchEvent("
            "new KeyboardEvent('keydown', {...event, bubbles: true, cancelable: true}))",
            event,
        ), event
        expect(typed(page)).to_have_text("")


def test_enter_after_clicking_hint_only_guesses(page):
    page.dblclick("#hint")
    expect(played(page)).to_have_count(1)
    play(page, "crane")
    expect(page.locator("#status")).to_contain_text("4 tries left")
    expect(played(page).last).to_have_text("crane")


def test_new_word_asks_after_a_move(page):
    play(page, "crane")
    page.get_by_role("button", name="New word").click()
    page.get_by_role("button", name="Keep playing").click()
    play(page, "eerie")
    expect(page.locator("#give-up")).to_be_hidden()
    page.get_by_role("button", name="New word").click()
    page.get_by_role("button", name="Give up").click()
    expect(page.locator("#end")).to_contain_text("It was PEARL")


def test_enter_on_a_button_only_presses_it(page):
    page.keyboard.type("crane")
    page.focus("#hint")
    page.keyboard.press("Enter")
    expect(page.locator(".row.hint")).to_have_count(1)
    expect(played(page)).to_have_count(1)
    expect(typed(page)).to_have_text("crane")


def test_letters_typed_in_flight_are_kept(page):
    held = hold_next_guess(page)
    send(page, "crane")
    send(page, "eerie")
    page.keyboard.type("pe")
    expect(page.locator("[data-row='1']")).to_have_text("eerie")
    once_held(page, held).continue_()
    expect(played(page)).to_have_text(["crane", "eerie"])
    expect(typed(page)).to_have_text("pe")


@pytest.mark.parametrize("fault", ["network", "server", "lost reply"])
def test_enter_retries_safely_after_a_failure(page, fault):
    play(page, "eerie")
    held = hold_next_guess(page)
    send(page, "crane")
    route = once_held(page, held)
    if fault == "lost reply":
        route.fetch()
    if fault == "server":
        route.fulfill(status=502, body="<h1>Bad gateway</h1>", content_type="text/html")
    else:
        route.abort()
    expect(page.locator("#message")).to_contain_text("press Enter to try again")
    expect(typed(page)).to_have_text("crane")
    page.keyboard.press("Enter")
    expect(played(page)).to_have_text(["eerie", "crane"])
    expect(typed(page)).to_have_text("")


def test_two_tabs_both_end_with_the_true_board(page):
    other = page.context.new_page()
    other.goto(PEARL)
    play(page, "crane")
    send(other, "eerie")
    expect(played(other)).to_have_text(["crane"])
    expect(typed(other)).to_have_text("eerie")
    play(other, "")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(played(page)).to_have_text(["crane", "eerie"])


def test_the_shortcuts(page):
    page.keyboard.press("?")
    expect(page.locator("#shortcuts")).to_be_visible()
    page.keyboard.type("a")
    page.keyboard.press("Escape")
    expect(page.locator("#shortcuts")).to_be_hidden()
    page.keyboard.press("Shift+F")
    expect(page.locator("html:fullscreen")).to_have_count(1)
    page.keyboard.press("F")  # As under Caps Lock: a capital, without Shift.
    expect(typed(page)).to_have_text("f")


def test_the_text_field_plays_for_screen_readers(page):
    page.get_by_label("Your guess").fill(" CRANE ")
    expect(typed(page)).to_have_text("crane")
    play(page, "")
    expect(page.get_by_label("Your guess")).to_be_focused()


def test_holding_enter_on_hint_takes_one_and_the_next_enter_sends_the_word(page):
    page.keyboard.type("crane")
    page.focus("#hint")
    for _ in range(6):
        page.keyboard.down("Enter")  # Repeats, until it is let go.
        expect(page.locator(".row.hint")).to_have_count(1)
    page.keyboard.up("Enter")
    play(page, "")
    expect(played(page)).to_have_text([re.compile("^Hint"), "crane"])


def test_letters_typed_before_a_refusal_do_not_stray(page):
    held = hold_next_guess(page)
    send(page, "crnae")
    page.keyboard.type("mo")
    expect(page.locator("[data-row='1']")).to_have_text("mo")
    once_held(page, held).continue_()
    expect(page.locator("#message")).to_contain_text("isn’t in the dictionary")
    expect(page.locator("[data-row='1']")).to_have_text("")


def test_enter_twice_on_a_good_word_is_no_error(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    send(page, "crane")
    page.keyboard.press("Enter")
    expect(played(page)).to_have_count(1)
    page.keyboard.press("Enter")
    play(page, "moist")
    assert len(sent) == 2


def test_a_daily_asks_once_before_a_hint(open_page):
    page = open_page("/daily/")
    page.click("#hint")
    page.get_by_role("button", name="Keep playing").click()
    page.click("#hint")
    page.get_by_role("button", name="Take the hint").click()
    expect(played(page)).to_have_count(1)
    play(page, "xylyl")
    page.focus("#hint")
    page.keyboard.press("Enter")
    expect(page.locator(".row.hint")).to_have_count(2)


def test_a_row_may_be_drafted_with_blanks(page):
    page.keyboard.type("c _")
    typed(page).locator(".tile").last.click()
    send(page, "e")
    expect(page.locator("#message")).to_contain_text("Place 2 is blank")
    play(page, "ran")
    expect(played(page)).to_have_text("crane")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_unless_motion_is_reduced(open_page, motion, moves):
    note = "addEventListener('animationstart', (e) => (window.seen ??= []).push(e.animationName))"
    page = open_page(PEARL, reduced_motion=motion, script=note)
    play(page, "pearl")
    expect(page.locator("#end")).to_be_focused()
    assert ("hop" in page.evaluate("window.seen ?? []")) == moves
    expect(page.locator(".stage")).to_have_css("animation-name", "none")


def test_typing_in_the_replay_box_leaves_the_board_alone(page):
    page.get_by_label("Number or link").press_sequentially("No. 1234")
    expect(typed(page)).to_have_text("")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("No. 1234")


def test_the_clock_ticks(page):
    page.clock.install()
    page.reload()
    play(page, "crane")
    page.clock.run_for(120_500)
    expect(page.locator(".clock")).to_contain_text("2:0")


@pytest.mark.parametrize("url", ["/play/4/1/", "/play/5/1/", "/daily/6/"])
def test_a_small_phone(open_page, url):
    page = open_page(url, **PHONE)
    assert fits_the_screen(page, "#board")
    assert fits_the_screen(page, "#keyboard")
    page.tap("[data-key=e]")
    page.tap("[data-key=e]")
    expect(typed(page)).to_have_text("ee")
    assert page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_first_visit_gets_the_local_day(open_page, zone):
    page = open_page("/healthz", timezone_id=zone)
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    page.goto("/daily/", wait_until="commit")
    expect(page.locator("#guess-form")).to_have_attribute("action", f"/daily/5/{today}/guess/")


def test_it_plays_without_javascript(open_page):
    page = open_page(PEARL, java_script_enabled=False)
    page.get_by_label("Your guess").fill("cranx")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("isn’t in the dictionary")
    expect(page.get_by_label("Your guess")).to_have_value("cranx")
    page.get_by_label("Your guess").fill("crane")
    page.get_by_role("button", name="Guess", exact=True).click()
    page.get_by_role("button", name="Hint").click()
    expect(played(page)).to_have_count(2)
    page.get_by_role("button", name="New word").click()
    page.get_by_role("button", name="Give up").click()
    expect(page.locator("#end")).to_contain_text("PEARL")


def test_a_newcomer_is_told_the_rules_once(page):
    page.get_by_role("button", name="Got it").click()
    expect(page.locator("#intro")).to_have_count(0)
    page.reload()
    expect(page.locator("#intro")).to_have_count(0)


def test_the_how_to_play_page_is_live(open_page):
    page = open_page("/how-to-play/")
    page.get_by_label("Your guess").click()
    for word, said in (("leper", "only one E"), ("pearl", "That wins")):
        send(page, word)
        expect(page.locator("#practice-said")).to_contain_text(said)
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#practice-board .seated")).to_have_count(0)
    page.get_by_label("Test your first word").fill("Adieu")
    page.keyboard.press("Enter")
    expect(page.locator("#opener-result")).to_contain_text("leaves 16")
