import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE


def tile(page, row, place):
    return page.get_by_role("button", name=f"Row {row}, tile {place}")


def count(page, name):
    return page.locator(f"[data-count={name}]")


@pytest.mark.parametrize("url", ["/antiwordle/", "/wordle-solver/"])
def test_rows_are_typed_coloured_and_kept_in_the_address(open_page, url):
    page = open_page(url, **PHONE)
    page.get_by_label("Row 1 word").press_sequentially("Jumpy")
    tile(page, 1, 2).tap()
    tile(page, 1, 3).press("Space")
    expect(count(page, "possible")).to_have_text("37")
    expect(page).to_have_url(re.compile(r"\?row=jumpy:01100$"))
    expect(tile(page, 1, 3)).to_be_focused()
    expect(page.locator("#step-0")).to_contain_text("→ 37")

    page.get_by_label("Row 2 word").fill("crane")
    expect(page).to_have_url(re.compile("row=crane"))
    page.get_by_role("button", name="Remove row 1").tap()
    expect(page).to_have_url(re.compile(r"\?row=crane:00000$"))
    page.go_back()
    expect(page.get_by_label("Row 2 word")).to_have_value("crane")
    page.get_by_role("link", name="Start over").tap()
    expect(page.get_by_label("Row 1 word")).to_have_value("")


def test_antiwordle_advice(open_page):
    page = open_page("/antiwordle/")
    page.get_by_role("link", name="Try JUMPY").click()
    expect(page.locator("#pick")).to_contain_text("Expect a score")
    page.get_by_role("link", name="The game rejected MUFTI").click()
    expect(count(page, "legal")).to_have_text("268")
    page.get_by_role("radio", name="Survival").check()
    expect(page.locator("#words")).to_contain_text("Likely score")
    expect(count(page, "legal")).to_have_text("268")
    page.get_by_role("link", name="More").click()
    expect(page.locator("#words")).to_contain_text("Page 2")
    word = page.locator("#words .word").first.text_content()
    page.locator("#words .word").first.click()
    expect(page.get_by_label("Row 2 word")).to_have_value(word)


def test_enter_goes_on_to_the_next_row(open_page):
    page = open_page("/wordle-solver/")
    page.get_by_label("Row 1 word").click()
    page.keyboard.type("crane\nmoist\n")
    expect(page).to_have_url(re.compile(r"\?row=crane:00000&row=moist:00000$"))


def test_a_grid_pasted_into_a_row(open_page):
    page = open_page("/wordle-solver/", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Word Guess 2/6\\n⬛🟨⬛🟩\\n🟩🟩🟩🟩')")
    page.get_by_label("Row 1 word").press("Control+V")
    expect(page).to_have_url(re.compile(r"\?row=:0102&row=:2222&length=4$"))


def test_a_solver_works_without_javascript(open_page):
    page = open_page("/antiwordle/", java_script_enabled=False)
    page.get_by_label("Row 1 word").fill("jumpy")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("row=jumpy:00000"))
    tile(page, 1, 2).click()
    tile(page, 1, 3).click()
    page.get_by_role("link", name="Work it out").click()
    expect(count(page, "legal")).to_have_text("269")
    expect(page.locator("#pick")).to_contain_text("Expect a score")
