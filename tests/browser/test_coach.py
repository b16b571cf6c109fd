from playwright.sync_api import expect

from game.words.series import series_of
from tests.browser.helpers import play
from tests.support.chromium import PHONE


def test_a_game_from_elsewhere_is_reviewed_and_tried_again(open_page):
    page = open_page("/review/", **PHONE)
    page.get_by_label("Your guesses").fill("Crane\ntiger\ntheir")
    page.get_by_role("button", name="Review it").tap()
    expect(page.locator("#verdict")).to_be_in_viewport()
    page.get_by_role("link", name="Try again from here").nth(1).tap()
    for word, shown in (("xxxxx", "dictionary"), ("moist", "moist"), ("their", "Solved in 3")):
        page.get_by_label("Your next guess").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(shown)


def test_the_progress_page_fills_in_by_itself(open_page):
    page = open_page("/play/4/1/", reduced_motion="reduce")
    for number in range(1, 6):
        page.goto(f"/play/4/{number}/")
        play(page, "tale", series_of(4).answer(number))
    page.goto("/stats/4/")
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator(".trend")).to_have_count(2)
    expect(page.locator("#grading")).to_have_count(0)


def test_back_from_a_review_keeps_the_text_and_trying_again_offline_says_so(open_page):
    page = open_page("/review/")
    page.get_by_label("Your guesses").fill("crane tiger their")
    page.get_by_role("button", name="Review it").click()
    again = page.get_by_role("link", name="Try again from here").first.get_attribute("href")
    page.go_back()
    page.reload()
    expect(page.get_by_label("Your guesses")).to_have_value("crane tiger their")
    page.goto(again)
    page.context.set_offline(True)
    page.get_by_label("Your next guess").fill("moist")
    page.keyboard.press("Enter")
    expect(page.locator("#retry-said")).to_contain_text("Couldn’t reach the server")
