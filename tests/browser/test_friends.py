from playwright.sync_api import expect

from tests.browser.helpers import play, played
from tests.support.browsing import url_of
from tests.support.chromium import PHONE

PEARL = url_of("pearl")
COME_BACK = """() => new Promise((done) => {
  document.addEventListener("htmx:afterRequest", () => done());
  document.dispatchEvent(new Event("visibilitychange"));
})"""


def test_a_guest_signs_up_and_finds_the_record_on_a_second_browser(open_page):
    phone = open_page(url_of("cloud"), reduced_motion="reduce", **PHONE)
    play(phone, "crane", "cloud")
    old_tab = phone.context.new_page()
    old_tab.goto(PEARL)
    play(old_tab, "eerie")
    phone.get_by_role("link", name="Create an account").click()
    phone.get_by_label("Username").fill("Grace")
    phone.get_by_label("Password", exact=True).fill("correct horse")
    phone.get_by_label("Password again").fill("correct horse")
    phone.keyboard.press("Enter")
    expect(phone.locator("#end")).to_contain_text("CLOUD")
    play(old_tab, "crane")

    laptop = open_page("/", reduced_motion="reduce")
    laptop.get_by_text("You", exact=True).click()
    laptop.get_by_role("link", name="Sign in").click()
    laptop.get_by_label("Username").fill("grace")
    laptop.get_by_label("Password").fill("correct horse")
    with laptop.expect_navigation():
        laptop.keyboard.press("Enter")
    expect(played(laptop)).to_have_text(["eerie", "crane"])
    play(laptop, "pearl")
    expect(laptop.locator("[data-stat=streak]")).to_have_text("2")

    other_tab = laptop.context.new_page()
    other_tab.goto("/accounts/")
    other_tab.get_by_role("button", name="Sign out").click()
    expect(laptop.locator("[data-stat=played]")).to_have_text("0")
    laptop.wait_for_load_state()
    laptop.evaluate(COME_BACK)
    for tab in (laptop, other_tab):
        expect(tab.locator("#message")).to_contain_text("Your rounds are saved in your account.")


def test_a_challenge_from_start_to_end(open_page):
    sender = open_page(
        PEARL, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
    )
    play(sender, "eerie", "pearl")
    sender.get_by_role("button", name="Share").click()
    expect(sender.locator("#message")).to_contain_text("Copied")
    expect(sender.locator("#message p")).to_have_class("visually-hidden")
    *result, link = sender.evaluate("navigator.clipboard.readText()").splitlines()
    assert result[1:] == ["⬛🟩🟨⬛⬛", "🟩🟩🟩🟩🟩"]

    friend = open_page(link, **PHONE)
    expect(friend.locator("#rival .row")).to_have_text(["", ""])
    expect(friend.locator("#intro .row").last).to_be_visible()
    board = friend.locator("#board").bounding_box()
    assert abs(board["x"] + board["width"] / 2 - 180) < 1
    play(friend, "crane", "fuzzy")
    assert "eerie" not in friend.content().lower()
    play(friend, "pearl")
    expect(friend.locator("#rival .row")).to_have_text(["eerie", "pearl"])
    expect(friend.locator("#end")).to_be_focused()
    for width, height in ((360, 640), (1280, 720), (1280, 1000), (932, 430)):
        friend.set_viewport_size({"width": width, "height": height})
        own, theirs = (friend.locator(part).bounding_box() for part in ("#board", "#rival .rows"))
        assert own["y"] == theirs["y"]
        assert own["x"] + own["width"] + 16 < theirs["x"] < width - theirs["width"]


def test_without_a_clipboard_the_text_is_shown_selected(open_page):
    page = open_page(PEARL, reduced_motion="reduce")
    page.evaluate("delete Navigator.prototype.clipboard")
    play(page, "pearl")
    page.get_by_role("button", name="Share").click()
    field = page.locator("#share-text")
    expect(field).to_be_focused()
    assert field.evaluate("f => f.selectionEnd - f.selectionStart === f.value.length")
    page.get_by_label("Words instead").check()
    page.get_by_label("Challenge my").uncheck()
    assert field.input_value().endswith(f"Row 1: 5 seated.\n{page.url}")


def test_a_phone_uses_its_share_sheet(open_page):
    page = open_page(PEARL, reduced_motion="reduce", **PHONE)
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.text; }; }")
    play(page, "pearl")
    page.get_by_role("button", name="Share").tap()
    assert "1/6" in page.evaluate("window.shared")
    page.get_by_text("Sharing options").tap()
    expect(page.locator("#share")).to_be_in_viewport(ratio=1)
