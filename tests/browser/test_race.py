import re

from playwright.sync_api import expect

from tests.browser.helpers import fits_the_screen, play, send
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE


def phase_of(page):
    return page.locator("[data-race]")


def test_three_people_race_through_to_a_rematch(open_page):
    host = open_page("/races/new/")
    host.get_by_label("Your nickname").fill("Ada")
    host.get_by_label("How many words").fill("1")
    host.keyboard.press("Enter")
    link = host.get_by_label("Or send the link").input_value()
    bo, cy = players = [open_page(link, **PHONE) for _ in range(2)]
    for page, name in zip(players, ("Bo", "Cy"), strict=True):
        page.get_by_label("Your nickname").fill(name)
        page.keyboard.press("Enter")
    expect(host.locator("[data-racer]")).to_have_count(3)
    check(host)
    host.get_by_role("button", name="Start").click()
    expect(bo.locator("#race-clock")).to_contain_text(re.compile(r"Starting in\s+\d"))
    for page in (host, bo, cy):
        expect(phase_of(page)).to_have_attribute("data-race", "playing")

    play(bo, "xylyl", "crwth")
    cy.wait_for_load_state()
    cy.keyboard.type("xyl")
    expect(cy.locator("[data-racer]", has_text="Bo").locator(".squares i")).to_have_count(10)
    send(cy, "yl")
    expect(cy.locator("#board [data-played=xylyl]")).to_be_visible()
    assert all(fits_the_screen(cy, part) for part in ("#live", "#board", "#keyboard"))
    check(cy)
    bo.reload()
    play(bo, "zoppo", "jujus", "vivda", "kudzu")
    expect(bo.locator("#end")).to_contain_text("Waiting for the others")

    host.get_by_role("button", name="End this word").click()
    for page in (host, bo, cy):
        expect(page.locator("[data-points]")).to_have_count(3)
    check(bo)
    host.get_by_role("button", name="Rematch").click()
    for page in (host, bo, cy):
        expect(page.locator(".names li")).to_have_count(3)
