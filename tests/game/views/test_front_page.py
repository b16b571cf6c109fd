"""What the front page opens on, and what stands above its board."""

import pytest

from tests.game.views.test_daily import DAY, TODAY, win_daily, word_on
from tests.support.browsing import url_of
from tests.support.together import play_daily, start_group

PEARL = url_of("pearl")
DAILY = f"/daily/5/{TODAY}/"


def marked(page):
    return [tab["id"] for tab in page.all(".ways [aria-current]")]


@pytest.mark.parametrize("home", ["/", "/antiwordle/play/"])
def test_a_first_visit_opens_todays_word_and_the_tab_on_screen_is_marked(guest, home):
    daily = guest.get(home)
    practice = guest.get(daily.attribute("#practice", "href"))
    assert (marked(practice), marked(daily)) == (["practice"], ["today"])
    assert guest.get(practice.attribute("#today", "href")).board_url == daily.board_url


@pytest.mark.parametrize("url", [DAILY, "/antiwordle/play/daily/2026-03-10/"])
def test_an_unfinished_daily_offers_no_new_word_but_can_be_given_up(guest, url):
    page = guest.get(url)
    assert len(page.all(".tools button:not([hidden] *)")) == 1
    assert page.attribute(".below .give-up", "action") == url + "give-up/"


@pytest.mark.parametrize("is_member", [False, True])
def test_a_length_chosen_during_a_daily_is_the_one_to_go_back_to(guest, is_member):
    if is_member:
        start_group(guest)
    guest.play(DAILY, "fuzzy")
    form = guest.get(guest.get("/").attribute("#menu .more", "href"))
    saved = guest.submit(form, "#preferences", length=6)
    assert saved.attribute("main a.primary", "href") == f"/daily/6/{TODAY}/"
    # A group's word comes first for as long as it is unfinished.
    assert guest.get("/").board_url == (DAILY if is_member else f"/daily/6/{TODAY}/")


def test_practice_leads_past_a_begun_daily_to_the_open_practice_round(guest):
    guest.play(url_of("planet"), "stream")
    guest.play(f"/daily/6/{TODAY}/", "stream")
    practice = guest.get(guest.get("/daily/6/").attribute("#practice", "href"))
    assert (practice.board_url, practice.today) == (url_of("planet"), (False,))


def test_a_daily_player_opens_on_todays_word_at_their_length_for_a_week(guest, clock):
    guest.post("/preferences/", length=6)
    play_daily(guest, url="/daily/6/")
    assert marked(guest.get("/")) == ["practice"]
    clock.shift(7 * DAY)
    assert guest.get("/").board_url == f"/daily/6/{TODAY + 7 * DAY}/"
    clock.shift(DAY)
    assert marked(guest.get("/")) == ["practice"]


@pytest.mark.parametrize(("game", "home"), [("4", "/"), ("hard", "/antiwordle/play/")])
def test_a_member_opens_on_their_groups_word_with_the_group_a_tap_away(guest, game, home):
    group, _ = start_group(guest, game=game)
    page = guest.get(home)
    assert (marked(page), page.attribute("#company a", "href")) == (["today"], group)
    assert guest.post(group + "play/").board_url == page.board_url


def test_an_explicit_choice_wins_and_survives_an_export(guest, new_browser):
    start_group(guest)
    for choice, tab in (
        ("off", "practice"),
        ("on", "today"),
        ("off", "practice"),
        ("auto", "today"),
    ):
        guest.post("/preferences/", daily_first=choice)
        elsewhere = new_browser()
        start_group(elsewhere)
        elsewhere.upload(guest.export())
        assert marked(guest.get("/")) == marked(elsewhere.get("/")) == [tab]


def test_a_word_can_be_kept_for_later(guest):
    guest.play(PEARL, "crane")
    question = guest.get(PEARL + "give-up/")
    page = guest.post(question.attribute("[name=keep]", "formaction"), keep="")
    assert (page.rows, page.says("kept_for_later", "#message")) == ([], True)
    assert guest.get("/rounds/open/").attribute("tbody a", "href") == PEARL
    assert guest.stats()["played"] == "0"


def test_a_daily_asks_before_its_first_hint_only(guest):
    assert not guest.get(PEARL).all("#hint[data-opens]")
    question = guest.get(guest.get(DAILY).attribute(".tools a.without-script", "href"))
    assert not guest.get(DAILY).rows
    page = guest.submit(question, "main form")
    assert (len(page.rows), page.all("#hint[data-opens]")) == (1, [])


@pytest.mark.parametrize(
    ("choice", "clocks"), [({}, [1, 0]), ({"clock": "on"}, [1, 1]), ({"clock": "off"}, [0, 0])]
)
def test_a_daily_has_a_clock_only_when_asked(guest, new_browser, choice, clocks):
    guest.post("/preferences/", **choice)
    (elsewhere := new_browser()).upload(guest.export())
    for browser in (guest, elsewhere):
        assert [len(browser.get(url).all(".clock")) for url in (PEARL, DAILY)] == clocks
        assert [len(browser.play(url, "fuzzy").all(".clock")) for url in (PEARL, DAILY)] == clocks


def test_a_streak_that_can_be_saved_is_shown_with_how(guest, clock):
    for days in range(3):
        win_daily(guest, TODAY + days * DAY)
        clock.shift(DAY)
    guest.play(fourth := f"/daily/5/{TODAY + 3 * DAY}/", "fuzzy")
    clock.shift(DAY)
    page = guest.get("/")
    assert (page.numbers("#today"), page.attribute("#unfinished", "href")) == ([3], fourth)
    for url in ("/stats/", "/archive/"):
        assert guest.get(url).stats["daily-streak"] == "3"
        assert guest.get(url).attribute(".notice a", "href") == fourth
    assert guest.play(fourth, word_on(TODAY + 3 * DAY)).tally == ("days_in_a_row", 4, 4)
    assert not guest.get("/").all("#unfinished")


def test_yesterdays_unfinished_word_is_offered_even_with_no_streak(guest, clock):
    guest.play(DAILY, "fuzzy")
    clock.shift(DAY)
    assert guest.get("/").attribute("#unfinished", "href") == DAILY


def test_an_old_win_shows_no_streak_that_is_not_its_own(guest, clock):
    guest.win("pearl")
    win_daily(guest, TODAY)
    assert guest.get(DAILY).says("days_in_a_row", ".tally")
    clock.shift(DAY)
    guest.lose(word_on(TODAY + DAY))
    assert all(guest.get(url).says("win_rate", ".tally") for url in (PEARL, DAILY))


@pytest.mark.parametrize("url", [PEARL, DAILY, "/antiwordle/play/daily/2026-03-10/"])
def test_an_end_panel_has_three_buttons_and_one_quiet_link(guest, url):
    start_group(guest)
    page = guest.post(url + "give-up/")
    shown = "#end :is(a, button, summary):not([hidden], .without-script, details > :not(summary) *)"
    parts = ("[form=new-word]", "[href$='/review/']", "[data-shares]", "#share > summary")
    assert [len(page.all(f"{shown}:is({part})")) for part in parts] == [1] * 4
    assert len(page.all(shown)) == 4
