from playwright.sync_api import expect

from tests.browser.helpers import fits_the_screen
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE

QUICK = PHONE | {"reduced_motion": "reduce"}
ON_A_HOME_SCREEN = "Object.defineProperty(navigator, 'standalone', { value: true })"


def start_group(page):
    page.get_by_label("The group’s name").fill("The Lovelaces")
    page.get_by_label("Your nickname").fill("Ada")
    page.get_by_role("button", name="Start").click()
    return page.locator("[data-join-code]").inner_text()


def test_a_first_run_from_a_home_screen_offers_the_record_and_takes_a_link(open_page):
    expect(open_page("/", **QUICK).get_by_role("link", name="Link this device")).to_be_hidden()
    ada = open_page("/groups/")
    start_group(ada)
    installed = open_page("/", script=ON_A_HOME_SCREEN, **QUICK)
    expect(installed.get_by_role("link", name="Link this device")).to_be_visible()
    assert fits_the_screen(installed, "#intro")
    installed.get_by_role("link", name="Type a code").tap()
    installed.locator("#code").fill(f"Join us: {ada.locator('#handout-link').input_value()}!")
    installed.keyboard.press("Enter")
    expect(installed.locator("h1")).to_have_text("Join The Lovelaces")


def test_a_groups_page_stays_live_or_says_that_it_is_not(open_page):
    ada = open_page("/groups/")
    bo = open_page(f"/join/?code={start_group(ada)}")
    ada.get_by_text("As text").click()
    heading = ada.locator("#standings thead").element_handle()
    bo.get_by_label("Your nickname").fill("Bo")
    bo.keyboard.press("Enter")
    expect(ada.locator("#table-text")).to_contain_text("Bo: 0")
    expect(ada.locator("#table-text")).to_be_visible()
    # What is unchanged stays, so a screen reader keeps its place in it.
    assert heading.evaluate("line => line.isConnected")
    expect(ada.get_by_text("As text")).to_be_focused()

    old_link, tab = ada.locator("#handout-link").input_value(), ada.context.new_page()
    tab.goto(ada.url + "settings/")
    tab.get_by_text("Renew the invite link").click()
    tab.get_by_role("button", name="Renew").click()
    tab.locator("#handout-link").wait_for()
    tab.close()
    expect(ada.locator("#handout-link")).not_to_have_value(old_link)

    ada.context.set_offline(True)
    expect(ada.locator("#not-live")).to_contain_text("isn’t up to date")
    ada.context.set_offline(False)
    expect(ada.locator("#not-live")).to_be_hidden()


def test_the_page_with_a_code_moves_on_when_the_other_device_is_linked(open_page):
    phone = open_page("/devices/", **QUICK)
    phone.get_by_role("button", name="Use on another device").tap()
    laptop = open_page("/devices/link/", java_script_enabled=False)
    laptop.locator("#code").fill(phone.locator("[data-code]").inner_text())
    laptop.keyboard.press("Enter")
    check(phone)
    laptop.get_by_role("button", name="Yes, link this device").click()
    expect(phone.get_by_text("The other device is linked")).to_be_visible()
