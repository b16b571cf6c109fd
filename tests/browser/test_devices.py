from playwright.sync_api import expect

from tests.browser.helpers import fits_the_screen, play
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE
from tests.support.together import answer_of

QUICK = PHONE | {"reduced_motion": "reduce"}
ON_A_HOME_SCREEN = "Object.defineProperty(navigator, 'standalone', { value: true })"


def start_group(page):
    page.get_by_label("The group’s name").fill("The Lovelaces")
    page.get_by_label("Your nickname").fill("Ada")
    page.get_by_role("button", name="Start the group").click()
    return page.locator("[data-join-code]").inner_text()


def test_a_first_run_from_a_home_screen_offers_the_record_and_takes_a_link(open_page):
    expect(open_page("/", **QUICK).get_by_role("link", name="Bring your record")).to_be_hidden()
    ada = open_page("/groups/")
    start_group(ada)
    installed = open_page("/", script=ON_A_HOME_SCREEN, **QUICK)
    expect(installed.get_by_role("link", name="Bring your record")).to_be_visible()
    assert fits_the_screen(installed, "#intro")
    installed.get_by_role("link", name="paste an invitation").tap()
    installed.locator("#code").fill(f"Join us: {ada.locator('#handout-link').input_value()}!")
    installed.keyboard.press("Enter")
    expect(installed.locator("h1")).to_have_text("Join The Lovelaces")


def test_a_groups_page_stays_live_or_says_that_it_is_not(open_page):
    ada = open_page("/groups/")
    bo = open_page(f"/join/?code={start_group(ada)}")
    ada.get_by_text("The table as text").click()
    bo.get_by_label("Your nickname").fill("Bo")
    bo.keyboard.press("Enter")
    expect(ada.locator("#table-text")).to_contain_text("Bo: 0")
    expect(ada.locator("#table-text")).to_be_visible()
    expect(ada.get_by_text("The table as text")).to_be_focused()

    old_link, tab = ada.locator("#handout-link").input_value(), ada.context.new_page()
    tab.goto(ada.url + "settings/")
    tab.get_by_text("Renew the invite link").click()
    tab.get_by_role("button", name="Renew the link").click()
    tab.locator("#handout-link").wait_for()
    tab.close()
    expect(ada.locator("#handout-link")).not_to_have_value(old_link)

    ada.context.set_offline(True)
    expect(ada.locator("#not-live")).to_contain_text("isn’t up to date")
    ada.context.set_offline(False)
    expect(ada.locator("#not-live")).to_be_hidden()


def win_today(page, *misses):
    page.goto("/daily/5/")
    play(page, *misses, answer_of(page.locator("#guess-form").get_attribute("data-board-url")))


def test_one_guest_through_three_browsers_and_a_groups_week(open_page_in_time):
    open_page, move_to = open_page_in_time, open_page_in_time.move_to
    ada = open_page("/groups/")
    code, group = start_group(ada), ada.url
    phone = open_page("/join/", timezone_id="America/Los_Angeles", **QUICK)
    phone.locator("#code").fill(code.lower())
    phone.keyboard.press("Enter")
    phone.get_by_label("Your nickname").fill("Bo")
    phone.keyboard.press("Enter")
    phone.locator("#board").wait_for()
    win_today(phone)

    move_to("2026-03-10T12:00Z")
    laptop = open_page(f"/join/?code={code}", java_script_enabled=False)
    laptop.get_by_label("Your nickname").fill("bo")
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="Link this device").click()
    phone.goto(group)
    phone.get_by_role("link", name="Use on another device").tap()
    phone.locator("h1", has_text="Your devices").wait_for()
    phone.get_by_role("button", name="Use on another device").tap()
    laptop.locator("#code").fill(phone.locator("[data-code]").inner_text())
    check(phone)
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#theirs")).to_contain_text("Bo in The Lovelaces")
    laptop.get_by_role("button", name="Yes, link this device").click()
    expect(phone.get_by_text("The other device is linked")).to_be_visible()
    laptop.get_by_role("button", name="Play today’s word").click()
    laptop.get_by_label("Your guess").fill(answer_of("/daily/5/2026-03-10/"))
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#end")).to_contain_text("2 day streak")
    expect(phone.locator(".standings .own")).to_have_text("1Bo12")

    move_to("2026-03-13T12:00Z")  # Both are lost.
    new_phone = open_page("/", **QUICK)
    win_today(new_phone, "fuzzy")
    ada.get_by_role("link", name="Members and settings").click()
    ada.locator("summary", has_text="Bo").click()
    ada.get_by_role("link", name="They lost their device").click()
    check(ada)
    ada.get_by_role("button", name="Get the link").click()
    new_phone.goto(ada.locator("#handout-link").input_value())
    check(new_phone)
    new_phone.get_by_role("button", name="Yes, take my seat").tap()
    expect(new_phone.locator(".standings .own")).to_have_text("1Bo17")
    expect(phone.locator("h1")).to_have_text("You aren’t in this group")

    move_to("2026-03-17T13:00Z")
    ada.goto(group)
    expect(ada.locator(".weeks")).to_have_text("From 9 Mar Bo 17")
    expect(ada.locator(".seat-news")).to_have_text("Bo’s seat changed hands on 13 Mar.")
