import re

import pytest
from playwright.sync_api import expect

from game.rules.scoring import score
from tests.browser.helpers import fits_the_screen, go_back
from tests.support.chromium import PHONE

LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}


def tile(page, row, place):
    return page.get_by_role("button", name=f"Row {row}, tile {place}")


def count(page, name):
    return page.locator(f"[data-count={name}]")


def test_rows_are_typed_coloured_and_kept_in_the_address(open_page_with_memory):
    page = open_page_with_memory("/antiwordle/?pool=everyday", **PHONE)
    page.get_by_label("Row 1 word").press_sequentially("Jumpy")
    tile(page, 1, 2).tap()
    tile(page, 1, 3).press("Space")
    expect(count(page, "possible")).to_have_text("37")
    expect(page).to_have_url(re.compile(r"\?row=jumpy:01100&pool=everyday$"))
    expect(tile(page, 1, 3)).to_be_focused()
    expect(page.locator("#step-0")).to_contain_text("→ 37")

    page.get_by_label("Row 2 word").fill("crane")
    expect(page).to_have_url(re.compile("row=crane"))
    page.get_by_role("button", name="Remove row 1").tap()
    expect(page).to_have_url(re.compile(r"\?row=crane:00000&pool=everyday$"))
    go_back(page)
    expect(page.get_by_label("Row 2 word")).to_have_value("crane")
    page.get_by_role("link", name="Start over").tap()
    expect(page.get_by_label("Row 1 word")).to_have_value("")


def test_antiwordle_advice(open_page):
    page = open_page("/antiwordle/?pool=everyday")
    page.get_by_role("link", name="Try JUMPY").click()
    expect(page.locator("#example")).to_contain_text("MOUND")
    expect(page.locator("#pick")).to_contain_text("Expect a score")
    page.get_by_role("link", name="The game rejected MUFTI").press("Enter")
    expect(page.get_by_label("Row 2 word")).to_be_focused()
    expect(count(page, "legal")).to_have_text("301")
    expect(page.locator("#pinned .word")).to_have_text(pick(page).text_content())
    page.get_by_role("link", name="More").click()
    expect(page.locator("#words")).to_contain_text("Page 2")
    page.locator("#words tbody .icon").first.click()
    expect(count(page, "legal")).to_have_text("300")
    expect(page.locator("#words")).to_contain_text("Page 2")
    page.get_by_role("link", name="Allow MUFTI again").click()
    expect(count(page, "legal")).to_have_text("301")
    word = page.locator("#words .word").last.text_content()
    page.locator("#words .word").last.click()
    expect(page.get_by_label("Row 2 word")).to_have_value(f"{word} ")
    assert fits_the_screen(page, ".waiting")


def test_enter_goes_on_to_the_next_row(open_page):
    page = open_page("/wordle-solver/")
    page.get_by_label("Row 1 word").click()
    page.keyboard.type("crane\nmoist\n")
    expect(page).to_have_url(re.compile(r"\?row=crane:00000&row=moist:00000$"))


def test_a_keyboard_is_enough(open_page):
    page = open_page("/antiwordle/?pool=everyday")
    page.wait_for_load_state()
    page.keyboard.type("jumpy byybb\n\n")
    word = page.locator(".waiting [name=word]")
    expect(word).to_be_focused()
    chosen = word.input_value().strip()
    colours = "".join(str(mark.value) for mark in score(chosen, "mound"))
    page.keyboard.type(f"{colours}\nmucus\n21000\n")
    expect(page).to_have_url(re.compile(f"jumpy:01100&row={chosen}:{colours}&row=mucus:21000&"))


def test_typing_over_a_waiting_word_starts_with_fresh_colours(open_page):
    page = open_page("/wordle-solver/?row=crank:22220&next=crane")
    expect(page.locator(".waiting [name=word]")).to_be_focused()
    page.keyboard.type("byway\n")
    expect(page).to_have_url(re.compile(r"\?row=crank:22220&row=byway:00000$"))


def test_a_folded_row_comes_out_when_it_conflicts(open_page):
    rows = "row=fuzzy:00000&row=vivid:00000&row=mamma:00000&row=fetch:00000"
    page = open_page(f"/antiwordle/?{rows}", **PHONE)
    expect(tile(page, 1, 1)).to_be_hidden()
    place = tile(page, 4, 1).bounding_box()["y"]
    tile(page, 4, 1).tap()
    expect(tile(page, 1, 1)).to_be_in_viewport()
    assert tile(page, 4, 1).bounding_box()["y"] == pytest.approx(place, abs=4)


def test_a_grid_pasted_into_a_row(open_page):
    page = open_page("/wordle-solver/", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Word Guess 2/6\\n⬛🟨⬛🟩\\n🟩🟩🟩🟩')")
    page.get_by_label("Row 1 word").press("Control+V")
    expect(page).to_have_url(re.compile(r"\?row=:0102&row=:2222&length=4$"))


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def test_a_pasted_grids_words_are_typed_into_its_rows(open_page):
    page = open_page("/wordle-solver/", permissions=["clipboard-read", "clipboard-write"])
    paste(page, "⬛⬛🟨⬛⬛\n⬛⬛⬛⬛🟨")
    expect(page.locator("#results")).to_contain_text("Row 1 needs its word")
    page.keyboard.type("crane\nmoist\n")
    expect(page).to_have_url(re.compile(r"\?row=crane:00100&row=moist:00001$"))


def test_pasted_rows_follow_the_others(open_page):
    url = "/wordle-solver/?row=fuzzy:00000"
    page = open_page(url, permissions=["clipboard-read", "clipboard-write"])
    paste(page, "CRANE ⬛⬛🟨⬛⬛\r\nMoist b b b b y\r\n")
    expect(page).to_have_url(re.compile(r"\?row=fuzzy:00000&row=crane:00100&row=moist:00001$"))


@pytest.mark.parametrize("spoilers", ["on", "off"])
def test_colours_alone_never_replace_a_rows_own(open_page, spoilers):
    page = open_page(f"/wordle-solver/?spoilers={spoilers}")
    word = page.request.get("/api/wordle/?row=crane:00100").json()["pick"] * (spoilers == "on")
    page.keyboard.type("crane 00100\nbbbby\n")
    expect(page).to_have_url(re.compile(rf"\?row=crane:00100&row={word}:00001(&|$)"))


@pytest.mark.parametrize("keys", ["crane 0010\n", "crane\n0010\n"])
def test_too_few_colours_are_not_filled_in(open_page, keys):
    page = open_page("/wordle-solver/?pool=everyday")
    page.keyboard.type(keys)
    expect(page.locator("#results")).to_contain_text("Row 1 needs 5 colours")
    page.keyboard.type("1\n")
    expect(page).to_have_url(re.compile(r"\?row=crane:00101&"))


def test_enter_leads_on_from_a_finished_game(open_page):
    page = open_page("/antiwordle/")
    page.keyboard.type("crane rrrrr\n")
    expect(page.get_by_role("link", name="Review this game")).to_be_focused()


def test_a_solver_works_without_javascript(open_page):
    page = open_page("/antiwordle/", java_script_enabled=False)
    # No other test plays this word: a pick that is in the cache needs no link.
    page.get_by_label("Row 1 word").fill("whelk")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("row=whelk:00000"))
    tile(page, 1, 2).click()
    tile(page, 1, 3).click()
    page.get_by_role("link", name="Work it out").click()
    expect(page).to_have_url(re.compile("row=whelk(:|%3A)01100"))
    expect(count(page, "legal")).to_have_text("414")
    expect(page.locator("#pick")).to_contain_text("Expect a score")


def pick(page):
    return page.locator("#solver:not(.stale) [data-pick]")


def tap_the_pick(page):
    # A second tap on the same spot within this time would be taken for half of a double tap.
    page.wait_for_timeout(400)
    pick(page).tap()


def play_the_pick(page, hidden):
    """Returns the word, and leaves the page waiting for its next advice."""
    word = pick(page).text_content()
    tap_the_pick(page)
    page.locator("#solver:not(.stale) #confirm").wait_for()
    shown = page.locator(".waiting [name=colours]").input_value()
    assert fits_the_screen(page, ".waiting")
    taps = [(mark - int(now)) % 3 for mark, now in zip(score(word, hidden), shown, strict=True)]
    page.evaluate(
        """taps => document.querySelectorAll(".waiting .tile")
             .forEach((tile, place) => Array.from({ length: taps[place] }, () => tile.click()))""",
        taps,
    )
    if not any(taps):
        page.get_by_role("button", name="Colours match").tap()
    return word


@pytest.mark.parametrize(("screen", "moves"), [(PHONE, 5), (LANDSCAPE, 4)], ids=["tall", "wide"])
def test_a_long_game_needs_no_scrolling_and_no_reload(open_page, screen, moves):
    page, tops = open_page("/antiwordle/", **screen), []
    page.evaluate("window.isTheSamePage = true")
    for move in range(moves):
        word = play_the_pick(page, "stare")
        expect(pick(page)).not_to_have_text(word)
        expect(page.locator("#pick [hx-trigger]")).to_have_count(0)  # Its everyday word has come.
        row = f"#editor li:nth-child({move + 1})"
        assert all(fits_the_screen(page, part) for part in (row, "[data-pick]", "[data-why]"))
        tops.append(page.locator("#pick").bounding_box()["y"])
    assert (len(set(tops[2:])), page.evaluate("[scrollY, window.isTheSamePage]")) == (1, [0, True])
    expect(page.get_by_label("Row 1 word")).to_be_hidden()
    page.get_by_text("Show the earlier rows").tap()
    expect(page.get_by_label("Row 1 word")).to_be_visible()


def test_choices_outlast_every_swap_and_are_remembered(open_page):
    page = open_page("/antiwordle/", **PHONE)
    page.get_by_role("radio", name="Hard").check()
    expect(page).to_have_url(re.compile("rules=hard"))
    first = play_the_pick(page, "stare")
    expect(pick(page)).not_to_have_text(first)
    refused = pick(page).text_content()
    tap_the_pick(page)
    page.locator(".waiting").get_by_role("link", name="The game rejected it").tap()
    expect(page).to_have_url(re.compile(rf"\?row={first}:\d+&rules=hard&rejected={refused}"))
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", name="Hard mode").tap()
    expect(page.locator(".flash")).to_contain_text("Word Guess")
    expect(page.get_by_label("Row 1 word")).to_have_value(first)
    page.goto("/antiwordle/")
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()


def test_back_never_finds_a_row_half_coloured(open_page_with_memory):
    page = open_page_with_memory("/wordle-solver/?row=crane:00000")
    page.get_by_label("Row 2 word").fill("moist")
    for place, colours in ((2, "01000"), (4, "01010")):
        tile(page, 2, place).click()
        expect(page).to_have_url(re.compile(f"moist:{colours}"))
    blank = page.locator("#editor li:last-child .tile").first
    blank.click()
    expect(blank).to_have_class(re.compile("sunk"))
    go_back(page)
    expect(page).to_have_url(re.compile(r"\?row=crane:00000$"))
    expect(page.get_by_label("Row 2 word")).to_have_value("")


def test_after_a_failed_update_the_old_advice_is_dead_until_a_retry(open_page):
    page = open_page("/wordle-solver/?row=crane:00000", **PHONE)
    page.context.set_offline(True)
    page.get_by_label("Row 2 word").fill("moist")
    expect(page.locator("#failure")).to_contain_text("Couldn’t reach")
    assert fits_the_screen(page, "#failure")
    page.context.set_offline(False)
    page.locator("[data-pick]").tap()
    page.get_by_role("button", name="Try again").tap()
    expect(page).to_have_url(re.compile(r"\?row=crane:00000&row=moist:00000$"))
    expect(page.locator("#failure")).to_be_hidden()
