"""A record brought from another site."""

import pytest
from django.core.management import call_command

from game.records.merging import CHOOSE_A_RECORD
from tests.support.saying import Said
from tests.support.together import play_daily, standings, start_group

DAY = 24 * 3600
TIMES = {"played": " 1,000", "win_rate": "97%", "streak": 40, "best_streak": 41}
TIMES |= {"wins_1": "", "wins_2": 50, "wins_3": 300, "wins_4": 400, "wins_5": 170, "wins_6": 52}
ROWS = ("played", "won", "win_rate", "streak", "best_streak")


def carry(browser, **changes):
    return browser.post("/stats/carried/", **TIMES | changes)


def figures(browser):
    rows = browser.get("/stats/5/").all("#dailies .data tbody tr")
    return {ROWS[at]: [cell.text for cell in row.select("td")] for at, row in enumerate(rows)}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": 900}, Said("too_many_wins", won=972, played=900)),
        ({f"wins_{tries}": "" for tries in range(1, 7)}, "no_wins"),
        ({"win_rate": 95}, Said("wrong_rate", rate=97, win_rate=95)),
        ({"streak": 42}, "streak_over_best"),
        ({"best_streak": 999}, Said("best_over_wins", won=972)),
        ({"played": "lots"}, "invalid"),
        ({"wins_2": -1}, Said("min_value", limit_value=0)),
    ],
)
def test_figures_that_do_not_add_up_are_explained_and_stay_typed(guest, changes, cause):
    page = carry(guest, **changes)
    assert (page.status, page.says(cause, "[role=alert]")) == (422, True)
    assert page.attribute("[name=best_streak]", "value") == str((TIMES | changes)["best_streak"])


def test_it_is_added_to_the_dailies_and_to_nothing_else(guest):
    group, _ = start_group(guest)
    guest.win("pearl")
    carry(guest)
    ending = play_daily(guest, misses=2)
    assert ending.tally == ("days_in_a_row", 41, 41)
    assert figures(guest) == {
        "played": ["1,000", "1", "1,001"],
        "won": ["972", "1", "973"],
        "win_rate": ["97%", "100%", "97%"],
        "streak": ["40", "1", "41"],
        "best_streak": ["41", "1", "41"],
    }
    assert "3 301" in guest.get("/stats/5/").text("#dailies .bars")
    assert ending.text(".figures dt:has([data-code=days_here]) + dd") == "1"
    for stats in (ending.stats, guest.stats()):
        assert (stats["played"], stats["daily-streak"]) == ("2", "1")
    assert standings(guest, group) == [(1, "Ada", 4)]
    assert not guest.get("/stats/6/").all("#dailies")


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ("-", 40, 41),
        ("--", 40, 41),
        ("---", 0, 41),
        ("-WW", 42, 42),
        ("WWWL", 0, 43),
        ("--W", 1, 41),
        ("LW", 1, 41),
        ("W-W", 1, 41),
    ],
)
def test_the_streak_goes_on_only_with_the_next_daily(guest, clock, days, streak, best):
    """`days` begins with the day on which it was typed in: won, lost or not played."""
    carry(guest)
    for index, day in enumerate(days):
        clock.shift(DAY * bool(index))
        if day != "-":
            play_daily(guest, misses=6 * (day == "L"))
    assert [int(figures(guest)[name][2]) for name in ("streak", "best_streak")] == [
        streak,
        best,
    ]
    assert guest.get("/").numbers("#today") == ([streak] if streak else [])


def test_the_statistics_lead_with_the_totals(guest):
    carry(guest)
    play_daily(guest)
    assert guest.get("/stats/5/").text("main .figures dd") == "1,001"


def test_it_can_be_corrected_and_removed(guest, clock):
    carry(guest)
    for _ in range(2):
        play_daily(guest)
        clock.shift(DAY)
    assert guest.get("/stats/carried/").attribute("[name=played]", "value") == "1000"
    carry(guest, played=1001)
    assert (figures(guest)["played"][0], figures(guest)["streak"][2]) == ("1,001", "42")
    guest.post("/stats/carried/remove/")
    assert figures(guest) == {}


def test_it_survives_a_merge_a_rebuild_and_an_export(guest, member, new_browser):
    member.win("pearl")
    carry(guest)
    play_daily(guest)
    before, elsewhere = figures(guest), new_browser()
    guest.sign_in()
    call_command("rebuild_statistics")
    exported = member.export()
    for _ in range(2):
        elsewhere.upload(exported)
    assert figures(member) == figures(elsewhere) == before
    exported["carried_over"]["streak"] = 99
    assert elsewhere.upload(exported).says(
        [Said("bad_value", name="carried_over"), "streak_over_best"], "[role=alert]"
    )


def test_a_record_from_the_future_is_taken_as_of_now(guest, member):
    carry(guest)
    exported = guest.export()
    exported["carried_over"]["as_of"] = "9998-12-31"
    member.upload(exported)
    assert member.export()["carried_over"] == exported["carried_over"] | {"as_of": "2026-03-11"}


def win_days(browser, clock, days):
    for _ in range(days):
        clock.shift(DAY)
        play_daily(browser)


@pytest.mark.parametrize("button", [{}, {"record": "corrected"}])
def test_a_corrected_streak_keeps_the_wins_since(guest, clock, button):
    carry(guest, streak=24)
    win_days(guest, clock, 5)
    carry(guest, streak=42, best_streak=42, **button)
    assert figures(guest)["streak"][2] == "47"


@pytest.mark.parametrize("changes", [{"played": 1060, "wins_3": 358}, {"record": "newer"}])
def test_a_newer_record_with_the_same_streak_takes_todays_date(guest, clock, changes):
    carry(guest)
    clock.shift(60 * DAY)
    carry(guest, **changes)
    assert figures(guest)["streak"][2] == "40"


def test_the_same_record_typed_again_as_a_guest_costs_nothing(guest, member, clock):
    carry(member, streak=24)
    win_days(member, clock, 6)
    carry(guest, streak=24)
    guest.sign_in()
    assert figures(member)["streak"][2] == "30"


@pytest.mark.parametrize("way", ["sign in", "link", "import"])
@pytest.mark.parametrize(("button", "played"), [(0, "1,000"), (1, "1,001")])
def test_another_record_replaces_nothing_until_it_is_chosen(
    new_browser, guest, clock, way, button, played
):
    first, elsewhere = new_browser(), new_browser()
    carry(first)
    clock.shift(DAY)
    carry(guest, played=1001)
    if way == "sign in":
        first.sign_up("Ada")
    said = {
        "sign in": guest.sign_in,
        "link": lambda: guest.link_to(first),
        "import": lambda: first.upload(guest.export()),
    }[way]()
    assert (said.says(CHOOSE_A_RECORD), figures(first)["played"][0]) == (
        True,
        "1,000",
    )
    elsewhere.upload(first.export())
    for browser in (first, elsewhere):
        tags = [one["value"] for one in browser.get("/stats/").all("#which-record button")]
        page = browser.post("/stats/carried/choose/", record=tags[button], shown=tags)
        assert (page.all("#which-record"), figures(browser)["played"][0]) == ([], played)


def test_a_correction_promises_no_streak(guest, clock):
    carry(guest)
    clock.shift(5 * DAY)
    page = guest.get("/stats/carried/")
    assert (page.says("correction", "#promise"), page.says("goes_on")) == (True, False)


def test_no_streak_is_promised_once_todays_daily_is_lost(guest):
    assert guest.get("/stats/carried/").says("goes_on", "#promise")
    play_daily(guest, misses=6)
    assert guest.get("/stats/carried/").says("lost_today", "#promise")


def test_removing_asks_and_an_import_says_that_it_came(guest, member):
    carry(guest)
    question = guest.get(guest.get("/stats/carried/").attribute("main .danger", "href"))
    assert member.upload(guest.export()).says("carried_over", ".flash")
    guest.submit(question, "main form")
    assert (figures(guest), figures(member)["played"][0]) == ({}, "1,000")
