"""What is on screen stays there, and carries into what the player does next."""

import pytest

from game.words.series import series_of
from tests.game.views.test_daily import DAY, TODAY, win_daily, word_on
from tests.support.browsing import url_of
from tests.support.saying import Said

PEARL = url_of("pearl")
DAILY = f"/daily/5/{TODAY}/"


@pytest.mark.parametrize("url", ["/", "/daily/", "/antiwordle/play/", "/antiwordle/play/daily/"])
def test_a_page_that_moves_on_names_the_boards_own_address(guest, url):
    page = guest.get(url)
    assert page.attribute("html", "data-address") == page.board_url != url
    assert guest.submit(page, "#menu form:last-of-type", hard="on").board_url == page.board_url


def test_a_day_opens_on_the_result_that_counted(guest):
    guest.play(DAILY, "fuzzy", word_on(TODAY))
    replay = guest.post(DAILY + "again/")
    assert (replay.board_url, replay.rows) == (url_of(word_on(TODAY)), [])
    for move in ("jumpy", "vivid", word_on(TODAY)):
        guest.play(replay.board_url, move)
        for url in ("/daily/", DAILY):
            assert [row[:5] for row in guest.get(url).rows] == ["fuzzy", word_on(TODAY)]
    assert len(guest.get(replay.board_url).rows) == 3


def test_a_move_sent_to_the_days_address_still_reaches_the_replay(guest):
    win_daily(guest, TODAY)
    guest.post(DAILY + "again/")
    assert guest.htmx(DAILY + "guess/", guess="fuzzy", row=0).status == 200


def test_an_earlier_days_word_says_so_and_offers_todays(guest, clock):
    assert not guest.get(DAILY).all(".aside, #today.offered")
    clock.shift(DAY)
    page = guest.get(DAILY)
    assert page.says("late", "#status")
    assert guest.get(page.attribute("#today.offered", "href")).board_url.endswith(f"{TODAY + DAY}/")


def test_todays_word_shows_whether_it_is_done_and_the_streak(guest, clock):
    win_daily(guest, TODAY)
    assert guest.get(PEARL).today == (True, 1)
    clock.shift(DAY)
    assert guest.get(PEARL).today == (False, 1)


def test_a_length_chosen_in_preferences_is_the_one_that_opens(guest):
    guest.post("/play/new/")
    page = guest.submit(guest.get("/preferences/"), "#preferences", length=6)
    assert page.all("main form#preferences")
    assert guest.get("/").says(Said("letters", count=6), "#status")


@pytest.mark.parametrize("url", [PEARL, "/antiwordle/play/7/"])
def test_preferences_lead_back_to_the_board_unless_the_length_changes(guest, url):
    link = guest.post(url + "give-up/").attribute("#menu a[href^='/preferences/']", "href")
    for change, back in (({"theme": "dark"}, url), ({"length": 6}, "/play/6/")):
        page = guest.submit(guest.get(link), "#preferences", **change)
        assert page.attribute("main a.primary", "href").startswith(back)
    assert guest.get("/preferences/?back=//evil.example").attribute("main a.primary", "href") == "/"


@pytest.mark.parametrize("url", ["/play/6/1/", "/daily/6/2026-03-01/"])
def test_the_length_on_screen_carries_on(guest, url):
    page = guest.post(url + "give-up/")
    review = guest.get(page.attribute("#end [href$='/review/']", "href"))
    for shown, new_word in ((page, "#new-word"), (review, "main form")):
        assert shown.text("#menu [name=length][aria-pressed=true]") == "6"
        links = {link["href"] for link in shown.all("header a")}
        assert {"/daily/6/", "/stats/6/", "/archive/6/"} <= links
        assert guest.submit(shown, new_word).says(Said("letters", count=6), "#status")
    assert page.attribute("#today", "href") == "/daily/6/"


@pytest.mark.parametrize(
    ("url", "after"),
    [
        ("/daily/5/2026-02-03/", "/daily/4/2026-02-03/"),
        ("/archive/5/2026/2/", "/archive/4/2026/2/"),
        ("/stats/", "/stats/4/"),
    ],
)
def test_changing_length_keeps_the_day_or_the_month(guest, url, after):
    page = guest.submit(guest.get(url), "#menu form:last-of-type", length=4)
    assert page.response.redirect_chain == [(after, 302)]


def test_the_calendars_tabs_keep_the_month(guest):
    assert guest.get("/archive/5/2026/2/").attribute("#lengths a", "href") == "/archive/4/2026/2/"


def test_the_hard_mode_message_is_about_the_board_on_screen(guest):
    guest.play(PEARL, "crane")
    untouched = guest.submit(guest.get(url_of("cloud")), "#menu form:last-of-type", hard="on")
    assert (untouched.says("hard_on", "#message"), untouched.says("next_word")) == (True, False)
    assert untouched.says("hard", "#status")
    begun = guest.submit(guest.get(PEARL), "#menu form:last-of-type", hard="on")
    assert begun.says("next_word", "#message")


def test_the_header_names_the_game_on_screen(guest):
    assert guest.get("/").text(".brand") == "Word Guess"
    assert guest.get("/antiwordle/play/").text(".brand") == "Antiwordle Word Guess"


def test_how_to_play_is_true_about_plurals(guest):
    series = series_of(5)
    assert "elves" in map(series.answer, series.daily_numbers)
    assert "seldom a plural" in guest.get("/how-to-play/").text()
