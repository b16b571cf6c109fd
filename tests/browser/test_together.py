import csv
from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import expect

from game.words.series import series_of
from tests.browser.helpers import fits_the_screen, play, send
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE
from tests.support.sites import Session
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
    ada.get_by_role("button", name="Start").tap()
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

    expect(ada.locator("#day .grids")).to_have_text("Bo Solved in 2 · 5 points Cy Playing")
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
    teacher.get_by_label("Word 2", exact=True).wait_for()
    pupil = open_page(get_link(teacher), **QUICK)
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
    teacher.get_by_role("link", name="Show letters").click()
    expect(teacher.locator(".scores")).to_contain_text("Rudolf")
    check(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["player"], row["tries"]) for row in rows] == [("Tim", "2"), ("Tim", "1")]


def make_set(teacher, words, language="English", requires_name=False):
    teacher.get_by_label("Your word, or words").fill(words)
    teacher.get_by_label("Language", exact=True).select_option(label=language)
    teacher.get_by_role("button", name="Get the link").click()
    teacher.get_by_label("Everyone must give a name").set_checked(requires_name)
    check(teacher)


def get_link(teacher):
    teacher.get_by_role("button", name="Get the link").press("Enter")
    return teacher.locator("#handout-link").input_value()


def tap_out(page, word):
    for key in [*word, "Enter"]:
        page.locator(f"[data-key={key}]").tap()


def test_three_pupils_on_one_tablet(open_page):
    teacher = open_page("/words/", viewport={"width": 1280, "height": 800})
    make_set(teacher, "Week 4\n1. because\n2. the", requires_name=True)
    get_link(teacher)
    tablet = open_page("/join/", **QUICK | {"viewport": {"width": 768, "height": 1024}})
    tablet.locator("#code").fill(teacher.locator("[data-join-code]").inner_text())
    tablet.keyboard.press("Enter")
    digits = {}
    for name, guess in (("Ann", "because"), ("Bo", "becuase"), ("Cy", "bekause")):
        tablet.get_by_label("Your name").fill(name)
        check(tablet)
        tablet.keyboard.press("Enter")
        expect(tablet.locator("#who")).to_contain_text(name)
        tablet.wait_for_load_state()
        digits[name] = tablet.locator("#digits b").inner_text()
        check(tablet)
        expect(tablet.locator("#board")).to_have_text("")
        tap_out(tablet, guess)
        expect(tablet.locator("[data-played]")).to_have_count(1)
        tablet.keyboard.type("bec")
        tablet.get_by_role("link", name="Not you?").press("Enter")
    tablet.get_by_role("button", name="Bo").press("Enter")
    tablet.get_by_label("Your secret number").fill(digits["Bo"])
    check(tablet)
    tablet.keyboard.press("Enter")
    expect(tablet.locator("[data-played]")).to_have_text("becuase")
    expect(tablet.locator(".row.current")).to_have_text("bec")
    play(tablet, "ause")
    expect(teacher.locator(".grids")).to_have_text(
        "Ann Word 1 · Solved in 1 Bo Word 1 · Solved in 2 Cy Word 1 · Playing"
    )


def test_a_pupil_plays_on_the_teachers_own_tablet(open_page):
    tablet = open_page("/words/")
    make_set(tablet, "horse\nsheep")
    tablet.goto(get_link(tablet))
    tablet.get_by_role("link", name="Not you?").press("Enter")
    tablet.get_by_label("Your name").fill("Kim")
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#who")).to_contain_text("Kim")
    play(tablet, "crane")
    expect(tablet.locator("#menu")).to_have_count(0)


def test_a_spanish_set_from_pasting_to_the_csv(open_page):
    teacher = open_page("/words/")
    make_set(teacher, "Palabra\tPista\r\nel niño\tboy\r\ncañón\tgorge\r\nté\ttea", "Spanish")
    expect(teacher.get_by_role("alert")).to_contain_text("“TÉ” needs 3 to 10 letters")
    teacher.get_by_label("Keep word 3").uncheck()
    link = get_link(teacher)

    phone = open_page(link, **QUICK | {"viewport": {"width": 320, "height": 568}})
    phone.get_by_label("Your name").fill("Inés")
    tap_out(phone, "gato")
    expect(phone.locator("[data-played]")).to_have_text("gato")
    assert fits_the_screen(phone, "#keyboard")
    tap_out(phone, "niño")
    expect(phone.locator(".result [lang=es]")).to_have_text("NIÑO")

    laptop = open_page(link + "2/", viewport={"width": 1366, "height": 768})
    expect(laptop.get_by_label("Your name")).to_be_focused()
    send(laptop, "INÉS")
    expect(laptop.locator("#name-fault")).to_contain_text("already called “Inés”")
    laptop.get_by_label("Your name").fill("Inés B")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#intro")).to_have_count(0)
    assert laptop.locator("#board").bounding_box()["height"] > 600
    keys = laptop.context.new_cdp_session(laptop)
    laptop.keyboard.type("ca")
    # A key of its own, as on a Spanish keyboard; then a dead key, which is composed in the field.
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Ñ", "text": "Ñ"})
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Dead", "modifiers": 1})
    keys.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "ó"})
    expect(laptop.locator(".row.current")).to_have_text("caño")
    play(laptop, "n")
    expect(laptop.locator(".result [lang=es]")).to_have_text("CAÑÓN")

    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["player"], row["word"], row["guesses"]) for row in rows] == [
        ("Inés", "niño", "gato niño"),
        ("Inés B", "cañón", "cañon"),
    ]

    teacher.get_by_text("Delete the set").click()
    laptop.goto(link + "1/")
    teacher.get_by_role("button", name="Delete").click()
    teacher.get_by_text("The set is deleted").wait_for()
    send(laptop, "gato")
    expect(laptop.locator("#message")).to_have_text(
        "Whoever set these words has deleted them, or the link is cut short."
    )


def test_the_longest_word_fits_the_smallest_phone(open_page):
    teacher = open_page("/words/")
    make_set(teacher, f"Frühstücke - {'Man isst sie am Morgen. ' * 5}\nBär", "German")
    phone = open_page(get_link(teacher), **QUICK | {"viewport": {"width": 320, "height": 568}})
    tap_out(phone, "überallhin")
    expect(phone.locator("[data-played]")).to_have_text("überallhin")
    assert all(fits_the_screen(phone, part) for part in ("#board", "#keyboard"))
    check(phone)


def test_a_class_fits_the_projector_and_keeps_its_place(open_page, server):
    teacher = open_page("/words/", viewport={"width": 1280, "height": 800})
    make_set(teacher, " ".join(["strawberry", *series_of(5).answers[:39]]))
    board = urlsplit(get_link(teacher)).path + "1/"
    with ExitStack() as stack:
        pupils = [stack.enter_context(Session(server.port)) for _ in range(35)]
        for number, pupil in enumerate(pupils):
            pupil.post(board + "join/", display_name=f"Alexandra Smith {number}")
            pupil.post(board + "guess/", guess="blackberry", row=0)
        teacher.get_by_role("link", name="Playing").click()
        expect(teacher.locator(".watching .grids > li")).to_have_count(35)
        assert fits_the_screen(teacher, ".grids")
        check(teacher)

        scores, name = teacher.locator("#scores"), teacher.locator("#scores tbody a").first
        name.focus()
        scores.evaluate("table => table.scrollTo(900, 0)")
        place = "[scrollY, document.getElementById('scores').scrollLeft]"
        before = teacher.evaluate(place)
        pupils[0].post(board + "guess/", guess="strawberry", row=1)
    expect(teacher.locator(".grids")).to_contain_text("Solved in 2")
    assert (teacher.evaluate(place), before[1]) == (before, 900)
    expect(name).to_be_focused()
    expect(name).to_be_in_viewport()


def test_a_tables_words_follow_the_chosen_column(open_page):
    page = open_page("/words/", **PHONE)
    page.get_by_label("Your word").fill("cat\tgato\nsun\tsol")
    page.get_by_role("button", name="Get the link").click()
    page.get_by_label("Words", exact=True).focus()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("Word 2", exact=True)).to_have_value("sol")
    expect(page.get_by_label("Clue 2")).to_have_value("sun")
    expect(page.get_by_label("Words", exact=True)).to_be_focused()
    check(page)
