from playwright.sync_api import expect

from solver.antiplay.par import solver_line
from solver.antiwordle.rules import Rules
from tests.browser.helpers import fits_the_screen, play, played, send, typed
from tests.browser.test_accessibility import check
from tests.solver.antiplay.test_antiplay import MOUND
from tests.support.chromium import PHONE


def test_a_whole_round_on_a_phone(open_page):
    page = open_page(MOUND, reduced_motion="reduce", **PHONE)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Lenient").tap()
    expect(page.locator("#status")).to_contain_text("Lenient")
    page.wait_for_load_state()
    *misses, answer = solver_line(Rules.LENIENT, "mound")
    assert len(misses) > 6
    play(page, *misses)
    expect(typed(page)).to_be_in_viewport(ratio=0.9)
    assert fits_the_screen(page, "#keyboard")
    check(page)
    page.reload()
    expect(typed(page)).to_be_in_viewport(ratio=0.9)
    play(page, answer)
    expect(page.locator("#end")).to_contain_text(f"Par is {len(misses) + 1}.")
    page.set_viewport_size({"width": 390, "height": 844})
    for row in played(page).all():
        expect(row).to_be_in_viewport(ratio=1)
    page.locator("#par summary").tap()
    check(page)


def test_red_letters_stand_unless_they_are_typed_over(open_page):
    page = open_page(MOUND)
    play(page, "jumpy", "mufti")
    expect(page.get_by_role("button", name="J, grey")).to_be_visible()
    expect(typed(page)).to_have_text("m")
    play(page, " ulch", "muses")
    expect(played(page)).to_have_text(["jumpy", "mufti", "mulch", "muses"])
    send(page, "mulls")
    expect(page.locator("#message")).to_contain_text("L is banned")


def test_asking_the_solver(open_page):
    page = open_page(MOUND)
    play(page, "jumpy")
    ask = page.get_by_role("button", name="Ask the solver")
    ask.click()
    expect(page.get_by_role("button", name="Keep playing")).to_be_focused()
    with page.expect_popup() as popup:
        page.get_by_role("button", name="Ask anyway").click()
    expect(popup.value.get_by_label("Row 1 word")).to_have_value("jumpy")
    play(page, "mufti")
    expect(page.locator("#status")).to_contain_text("Assisted")
    ask.click()
    expect(popup.value.get_by_label("Row 2 word")).to_have_value("mufti")
    assert len(page.context.pages) == 2
