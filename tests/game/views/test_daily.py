from datetime import UTC, date, datetime, timedelta

import pytest

from game.words.series import series_of
from tests.support.browsing import url_of
from tests.support.saying import Said

TODAY = date(2026, 3, 10)
DAY = timedelta(days=1)


def word_on(day):
    return series_of(5).answer(series_of(5).number_on(day))


def win_daily(browser, day):
    return browser.play(f"/daily/5/{day}/", word_on(day))


@pytest.mark.parametrize(
    ("zone", "instant", "day"),
    [
        ("America/New_York", datetime(2026, 3, 9, 4, 30, tzinfo=UTC), "2026-03-09"),
        ("America/New_York", datetime(2026, 11, 2, 5, 30, tzinfo=UTC), "2026-11-02"),
        ("Pacific/Auckland", datetime(2026, 6, 1, 13, tzinfo=UTC), "2026-06-02"),
        ("America/Los_Angeles", datetime(2026, 6, 3, 5, tzinfo=UTC), "2026-06-02"),
        ("Asia/Calcutta", datetime(2026, 6, 1, 19, tzinfo=UTC), "2026-06-02"),
        ("../../etc/passwd", datetime(2026, 6, 1, 23, tzinfo=UTC), "2026-06-01"),
    ],
)
def test_the_day_is_the_browsers(guest, clock, zone, instant, day):
    clock.move_to(instant)
    guest.client.cookies["tz"] = zone
    url = guest.get("/daily/").board_url
    assert url == f"/daily/5/{day}/"
    assert guest.play(url, word_on(date.fromisoformat(day))).state == "won"


@pytest.mark.parametrize(
    ("day", "message"),
    [
        ("2026-03-11", "too_early"),
        ("2025-12-31", Said("before_the_first_day", first_day="2026-01-01")),
    ],
)
def test_days_outside_the_archive_are_refused(guest, day, message):
    assert guest.get(f"/daily/5/{day}/").says(message)
    assert guest.htmx(f"/daily/5/{day}/guess/", guess="crane", row=0).status == 404


def test_todays_number_opens_todays_daily(guest):
    guest.play(f"/daily/5/{TODAY}/", "fuzzy")
    page = guest.get(url_of(word_on(TODAY)))
    assert (page.board_url, len(page.rows)) == (f"/daily/5/{TODAY}/", 1)


def test_home_can_open_on_todays_word_until_it_is_finished(guest):
    guest.post("/preferences/", daily_first="on")
    assert guest.get("/").board_url == f"/daily/5/{TODAY}/"
    win_daily(guest, TODAY)
    assert guest.get("/").board_url.startswith("/play/5/")


def test_a_daily_that_runs_past_midnight_counts_for_its_day(guest, clock):
    clock.move_to(datetime(2026, 3, 10, 23, 59, tzinfo=UTC))
    guest.play(f"/daily/5/{TODAY}/", "fuzzy")
    clock.shift(120)
    assert win_daily(guest, TODAY).stats["daily-streak"] == "1"
    assert guest.get("/daily/").rows == []
    assert win_daily(guest, TODAY + DAY).stats["daily-streak"] == "2"


def test_yesterdays_daily_may_be_finished_after_todays(guest, clock):
    guest.play(f"/daily/5/{TODAY}/", "fuzzy")
    clock.shift(DAY)
    win_daily(guest, TODAY + DAY)
    assert win_daily(guest, TODAY).stats["daily-streak"] == "2"


def test_three_days_running_then_a_missed_day(guest, clock):
    for days in range(3):
        win_daily(guest, TODAY + days * DAY)
        guest.lose(series_of(5).answer(days + 1))
        clock.shift(DAY)
    assert (guest.stats()["daily-streak"], guest.stats()["streak"]) == ("3", "0")
    clock.shift(DAY)
    assert (guest.stats()["daily-streak"], guest.stats()["best-daily-streak"]) == ("0", "3")


def test_a_lost_daily_ends_the_streak(guest, clock):
    win_daily(guest, TODAY)
    clock.shift(DAY)
    assert guest.lose(word_on(TODAY + DAY)).stats["daily-streak"] == "0"


def test_late_play_leaves_the_streak_alone(guest):
    win_daily(guest, TODAY)
    win_daily(guest, TODAY - DAY)
    guest.post(f"/daily/5/{TODAY - 2 * DAY}/give-up/")
    assert (guest.stats()["daily-streak"], guest.stats()["played"]) == ("1", "3")


def test_a_daily_counts_after_practice_on_an_earlier_day(guest, clock):
    guest.win(word_on(TODAY + DAY))
    clock.shift(DAY)
    assert guest.get("/daily/").rows == []
    page = win_daily(guest, TODAY + DAY)
    assert (page.stats["played"], page.stats["daily-streak"]) == ("2", "1")


def test_a_past_daily_does_not_count_after_later_practice(guest):
    guest.win(word_on(TODAY - DAY))
    assert win_daily(guest, TODAY - DAY).stats["played"] == "1"


def test_playing_a_lost_daily_again_does_not_save_the_streak(guest):
    guest.lose(word_on(TODAY))
    guest.post(f"/daily/5/{TODAY}/again/")
    page = win_daily(guest, TODAY)
    assert (page.stats["played"], page.stats["daily-streak"]) == ("1", "0")


def test_a_finished_daily_counts_down_to_the_next(guest):
    assert win_daily(guest, TODAY).text("#end [data-to-midnight]").startswith("11:59")


def test_the_countdown_allows_for_a_clock_change(guest, clock):
    clock.move_to(datetime(2026, 3, 8, 5, 30, tzinfo=UTC))
    guest.client.cookies["tz"] = "America/New_York"
    assert win_daily(guest, date(2026, 3, 8)).text("#end [data-to-midnight]").startswith("22:29")


def test_the_archive_shows_each_day(guest):
    win_daily(guest, TODAY)
    guest.post("/daily/5/2026-03-02/give-up/")
    guest.play("/daily/5/2026-03-03/", "fuzzy")
    days = [day["aria-label"] for day in guest.get("/archive/").all(".calendar a")]
    assert len(days) == 10
    assert days[:3] == ["1 March: not played", "2 March: lost, played late", "3 March: open"]
    assert days[-1] == "10 March: won"


@pytest.mark.parametrize("month", ["2025/12", "2026/4", "2026/0", "2026/13"])
def test_the_archive_names_its_range(guest, month):
    assert guest.get(f"/archive/5/{month}/").says(
        Said("outside_the_archive", start="January 2026", end="March 2026")
    )
