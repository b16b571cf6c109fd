import csv

from playwright.sync_api import expect

from tests.browser.helpers import fits_the_screen, play
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE
from tests.support.together import answer_of

QUICK = PHONE | {"reduced_motion": "reduce"}
# Whether a poll that falls due in a hidden tab is sent.
POLLS_WHEN_HIDDEN = """async () => {
  const source = document.querySelector("[data-polls]");
  let isSent = false;
  addEventListener("htmx:beforeSend", () => (isSent = true));
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  await htmx.ajax("GET", source.getAttribute("hx-get"), { source });
  delete document.hidden;
  return isSent;
}"""


def test_three_people_through_a_groups_day(open_page):
    ada = open_page("/groups/", permissions=["clipboard-read", "clipboard-write"], **QUICK)
    ada.get_by_label("The group’s name").fill("The Lovelaces")
    ada.get_by_label("Your nickname").fill("Ada")
    ada.get_by_role("button", name="Start the group").tap()
    invite = ada.locator("#handout-link").input_value()
    bo, cy = open_page(invite, **QUICK), open_page(invite, java_script_enabled=False)
    check(bo)
    for page, nickname in ((bo, "Bo"), (cy, "Cy")):
        page.get_by_label("Your nickname").fill(nickname)
        page.keyboard.press("Enter")
    answer = answer_of(bo.locator("#guess-form").get_attribute("data-board-url"))
    play(bo, "fuzzy", answer)
    expect(bo.locator(".places-in-groups")).to_have_text("The Lovelaces: 1st of 3 this week")
    assert fits_the_screen(bo, "#end")
    cy.get_by_label("Your guess").fill("jumpy")
    cy.keyboard.press("Enter")

    expect(ada.locator("#day .grids")).to_have_text("Bo Solved in 2 · 5 pt Cy Playing")
    assert not ada.evaluate(POLLS_WHEN_HIDDEN)
    ada.get_by_role("button", name="Play today’s word").tap()
    ada.locator("#board").wait_for()
    play(ada, answer)
    ada.get_by_role("link", name="The Lovelaces").tap()
    expect(ada.locator("#day")).to_contain_text("jumpy")
    ada.get_by_role("button", name="Copy table").tap()
    assert ada.evaluate("navigator.clipboard.readText()").endswith("1. Ada: 6\n2. Bo: 5\n3. Cy: 0")
    ada.set_viewport_size({"width": 320, "height": 568})
    check(ada)
    ada.get_by_role("link", name="Members and settings").tap()
    ada.get_by_text("Renew the invite link").wait_for()
    check(ada)


def test_a_set_from_making_to_results(open_page):
    teacher = open_page("/words/", color_scheme="dark")
    teacher.get_by_label("Your word, or words").fill("1. Rudolf\n2. Crème")
    teacher.get_by_label("Clue").fill(
        "Both turn up in December, whether or not you were good. " * 2
    )
    teacher.get_by_role("button", name="Get the link").click()
    pupil = open_page(teacher.locator("#handout-link").input_value(), **QUICK)
    check(pupil)
    pupil.get_by_label("Your name").fill("Tim")
    pupil.locator("[data-key=r]").tap()
    pupil.locator("[data-key=Backspace]").tap()
    assert fits_the_screen(pupil, "#keyboard")
    play(pupil, "ruffle", "rudolf")
    pupil.get_by_role("link", name="Next word").tap()
    expect(pupil.locator("#status")).to_contain_text("Word 2 of 2")
    play(pupil, "creme")
    pupil.get_by_role("link", name="Your results").tap()
    expect(pupil.locator("main")).to_contain_text("2 of 2")

    expect(teacher.locator(".grids")).to_have_text("Tim Word 2 · Solved in 1")
    teacher.get_by_role("link", name="Show the letters").click()
    expect(teacher.locator(".scores")).to_contain_text("RUDOLF")
    check(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download a CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["player"], row["tries"]) for row in rows] == [("Tim", "2"), ("Tim", "1")]
