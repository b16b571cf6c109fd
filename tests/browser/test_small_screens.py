import secrets

import pytest
from playwright.sync_api import expect

from game.words.meanings import meanings_of
from game.words.series import series_of
from solver.antiplay.par import solver_line
from solver.antiwordle.rules import Rules
from tests.browser.helpers import bytes_loaded, fits_the_screen, layout_shift, play, sign_up
from tests.solver.antiplay.test_antiplay import MOUND
from tests.support.browsing import MISSES, url_of
from tests.support.chromium import PHONE
from tests.support.pages import ACCOUNT_PAGES, PAGES

# What sticks out of the screen, or is wider than the box that shows it.
TOO_WIDE = """[
  document.documentElement,
  ...document.querySelectorAll(".button, .figures dd, [data-key], .menu, .brand span"),
].filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 80))"""
AT_ITS_WIDEST = """
document.querySelectorAll("[data-stat=best-time]").forEach((time) => time.textContent = "23:59:59");
document.getElementById("menu")?.showPopover();
"""


def screen(width, height):
    return {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_page_scrolls_sideways_at_320_pixels(open_page, language):
    page = open_page(url_of("pearl"), **screen(320, 568))
    settings = page.context.new_cdp_session(page)
    play(page, "crane", "pearl")
    review = page.get_by_role("link", name="Review this round").get_attribute("href")
    page.goto(MOUND)
    play(page, "jumpy", "mound")
    par = page.locator("#par").get_attribute("hx-get")
    longest_month = "/archive/5/2026/9/"

    def speak(code):
        page.context.set_extra_http_headers({"Accept-Language": code})

    speak(language)

    def too_wide(urls):
        for url in urls:
            page.goto(url)
            assert page.locator("html").get_attribute("lang") == language
            for font in (16, 32):
                settings.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
                page.wait_for_function(
                    f"() => getComputedStyle(document.body).fontSize == '{font}px'"
                )
                yield from ((url, box) for box in page.evaluate(AT_ITS_WIDEST + TOO_WIDE))

    assert (
        list(
            too_wide(
                [
                    url_of("pearl"),
                    MOUND,
                    review,
                    par,
                    "/wordle-solver/?length=6",
                    longest_month,
                    *PAGES,
                ]
            )
        )
        == []
    )
    speak("en")
    sign_up(page, "W" * 40 + secrets.token_hex(4))
    speak(language)
    assert page.evaluate(TOO_WIDE) == []
    assert list(too_wide(ACCOUNT_PAGES)) == []


@pytest.mark.parametrize(
    ("url", "width", "height", "font"),
    [
        ("/daily/6/", 320, 454, 16),
        ("/daily/6/2026-01-01/", 393, 740, 24),
        ("/daily/6/", 640, 360, 16),
        ("/antiwordle/play/daily/", 320, 454, 16),
        ("/", 1280, 800, 16),
        ("/", 768, 1024, 16),
    ],
)
def test_all_of_a_game_is_on_the_first_screen(open_page, url, width, height, font):
    page = open_page(url, font=font, **screen(width, height))
    for part in ("#today", ".stage", ".tools", "#keyboard"):
        assert fits_the_screen(page, part), part
    assert page.evaluate(TOO_WIDE) == []
    assert fits_the_screen(page, ".sections")
    tools, keys = (page.locator(part).bounding_box() for part in (".tools", "#keyboard"))
    assert keys["y"] - tools["y"] - tools["height"] > 50
    play(page, "syzygy" if "/6/" in url else "xylyl")
    legend = ".below .legend"
    assert fits_the_screen(page, legend) or page.locator(legend).bounding_box()["y"] >= height


def check_the_end_fits(page):
    expect(page.locator("#end")).to_be_focused()
    assert fits_the_screen(page, "#end")
    assert (
        len({button.bounding_box()["y"] for button in page.locator("#end .actions .button").all()})
        == 1
    )


def test_the_fullest_end_panels_fit_a_phone(open_page):
    series = series_of(5)
    wordiest = max(series.answers, key=lambda word: len(str(meanings_of(word))))
    sender = open_page(url_of(wordiest), reduced_motion="reduce", **PHONE)
    play(sender, *MISSES[:5], wordiest)
    check_the_end_fits(sender)
    link = sender.locator("#share-text").get_attribute("data-challenge-link")
    friend = open_page(link, reduced_motion="reduce", **PHONE)
    play(friend, *MISSES[:5], wordiest)
    check_the_end_fits(friend)
    friend.goto(MOUND)
    play(friend, *solver_line(Rules.STANDARD, "mound"))
    check_the_end_fits(friend)


def test_frames_keep_their_shape_under_a_doubled_font(open_page):
    page = open_page(MOUND, font=32, **screen(360, 640))
    expect(page.locator(".opening")).to_have_css("border-radius", "16.2px")
    page.get_by_text("You", exact=True).click()
    assert fits_the_screen(page, "[open] .links")


SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("body *")]
  .filter((box) => box.getClientRects().length && !box.closest(".visually-hidden"))
  .filter((box) => [...box.childNodes].some((node) => node.data?.trim() && node.nodeType === 3))
  .map((box) => parseFloat(getComputedStyle(box).fontSize)))"""


@pytest.mark.parametrize("url", [url_of("mound"), MOUND])
def test_text_is_readable_on_the_smallest_phone(open_page, url):
    page = open_page(url, **screen(320, 568))
    assert page.evaluate(SMALLEST_TEXT) >= 12
    play(page, "jumpy", "mound")
    expect(page.locator("#end")).to_be_focused()
    assert page.evaluate(SMALLEST_TEXT) >= 12


def test_a_tablet_uses_its_room(open_page):
    page = open_page(url_of("pearl"), **screen(820, 1180))
    assert page.locator("#keyboard").bounding_box()["width"] > 700
    assert fits_the_screen(page, "#keyboard")


def test_a_first_visit_is_light_and_nothing_shifts(open_page):
    page = open_page("/", color_scheme="dark", **PHONE)
    page.wait_for_load_state("networkidle")
    assert 0 < bytes_loaded(page) <= 60_000
    assert layout_shift(page) == 0
