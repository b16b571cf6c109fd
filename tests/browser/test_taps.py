"""Taps that land on something other than what they were meant for."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import play, typed
from tests.support.browsing import url_of
from tests.support.chromium import PHONE

PEARL = url_of("pearl")
NOON = 1_800_000_000


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_lands(page, spot):
    """Whether a tap there gets as far as the page. It is stopped before it can do anything."""
    page.evaluate(
        """() => {
          window.landed = false;
          window.note = (event) => {
            window.landed = true;
            event.preventDefault();
            event.stopPropagation();
          };
          document.addEventListener("click", note, true);
        }"""
    )
    page.touchscreen.tap(*spot)
    return page.evaluate("document.removeEventListener('click', note, true), landed")


def test_a_second_tap_misses_whatever_has_just_appeared(open_page):
    page = open_page(PEARL, reduced_motion="reduce", **PHONE)
    page.clock.set_fixed_time(NOON)
    play(page, "crane")
    spot = centre(page.get_by_role("button", name="New word"))
    page.touchscreen.tap(*spot)
    expect(page.locator("#give-up")).to_be_visible()
    assert not tap_lands(page, spot)
    page.keyboard.press("Enter")
    expect(page.locator("#give-up")).to_be_hidden()

    page.keyboard.type("pearl")
    spot = centre(page.locator("[data-key=Enter]"))
    page.touchscreen.tap(*spot)
    expect(page.locator("#end")).to_be_focused()
    assert not tap_lands(page, spot)
    page.clock.set_fixed_time(NOON + 0.5)
    assert tap_lands(page, spot)

    spot = centre(page.locator("#today"))
    with page.expect_navigation():
        page.touchscreen.tap(*spot)
    assert not tap_lands(page, spot)
    page.tap("[data-key=e]")
    expect(typed(page)).to_have_text("e")


def test_a_slow_double_tap_takes_one_hint(open_page):
    page = open_page(PEARL, reduced_motion="reduce")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    for seconds, hints in ((0, 1), (0.6, 1), (0.8, 2)):
        page.clock.set_fixed_time(NOON + seconds)
        page.click("#hint")
        expect(page.locator(".row.hint")).to_have_count(hints)
    play(page, "crane")
    assert len(sent) == 3


def test_two_lines_of_message_cover_only_the_known_letters_and_go_at_a_tap(open_page):
    page = open_page(PEARL, **PHONE)
    play(page, "crane")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", name="Hard mode").tap()
    expect(page.locator("#message")).to_contain_text("your next word")
    page.wait_for_load_state()
    assert page.locator("#message").bounding_box() == page.locator(".clues").bounding_box()
    page.touchscreen.tap(*centre(page.locator("#known")))
    assert page.locator("#message p").count() == 0
    assert page.url.endswith(PEARL)


def test_a_double_tap_removes_one_row_and_rejects_one_word(open_page):
    page = open_page("/antiwordle/?row=esses:00000&row=mamma:01000&row=hatha:01100", **PHONE)
    page.clock.set_fixed_time(NOON)
    spot = centre(page.get_by_role("button", name="Remove row 3"))
    page.touchscreen.tap(*spot)
    assert not tap_lands(page, spot)
    page.wait_for_url("**row=mamma:01000")
    # Until then the advice takes no taps, and the pick may still move it down the page.
    page.locator("#solver:not(.stale) [data-pick]").wait_for()
    expect(page.locator("#pick [hx-trigger]")).to_have_count(0)

    page.clock.set_fixed_time(NOON + 10)
    reject = page.locator("#words [data-rejects]").first
    reject.scroll_into_view_if_needed()
    spot = centre(reject)
    page.touchscreen.tap(*spot)
    expect(page.locator(".rejections")).to_have_count(1)
    assert not tap_lands(page, spot)


@pytest.mark.parametrize("name", ["Start over", "Next game"])
def test_a_double_tap_starts_one_new_solve(open_page, name):
    page = open_page("/antiwordle/?row=crane:22222", **PHONE)
    page.clock.set_fixed_time(NOON)
    spot = centre(page.get_by_role("link", name=name))
    page.touchscreen.tap(*spot)
    page.locator("#solver:not(.stale) [data-pick]").wait_for()
    assert not tap_lands(page, spot)
    expect(page.get_by_label("Row 1 word")).to_have_value("")
