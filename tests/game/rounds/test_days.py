"""One word across midnight, time zones and second browsers."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from game.words.series import Series, series_of
from tests.game.views.test_daily import DAY, TODAY, win_daily, word_on
from tests.support.browsing import MISSES, url_of
from tests.support.saying import Said
from tests.support.together import standings, start_group

DAILY, TOMORROW = f"/daily/5/{TODAY}/", TODAY + DAY


def in_zone(browser, zone):
    browser.client.cookies["tz"] = zone
    return browser


def link_of(ending):
    return ending.attribute("#share-text", "data-challenge-link")


@pytest.fixture
def from_sydney(new_browser, clock):
    clock.move_to(datetime(2026, 3, 10, 20, tzinfo=UTC))
    sender = in_zone(new_browser(), "Australia/Sydney")
    return link_of(sender.play(f"/daily/5/{TOMORROW}/", "fuzzy", "jumpy", word_on(TOMORROW)))


def test_last_evenings_link_is_that_days_word_won_late(guest, member, clock):
    link = link_of(win_daily(member, TODAY))
    clock.shift(DAY)
    guest.submit(guest.get(link), "#guess-form", guess=word_on(TODAY))
    assert guest.get("/archive/").all("[href$='/2026-03-10/'][data-result=won] [data-code=late]")


def test_a_link_from_a_day_ahead_says_so_and_waits_for_its_day(guest, from_sydney, clock):
    page = guest.get(from_sydney)
    assert (page.says("too_early"), page.all("#board")) == (True, [])
    assert guest.get("/").text("#rival") == ""
    win_daily(guest, TODAY)
    clock.shift(timedelta(hours=12))
    assert from_sydney.endswith(guest.get("/").board_url)
    ending = guest.submit(guest.get("/"), "#guess-form", guess=word_on(TOMORROW))
    assert ending.says("you_win", "#end")


@pytest.mark.parametrize(("early", "wins"), [("lose", "0"), ("win", "2")])
def test_a_word_seen_the_day_before_wins_no_challenge_or_points(
    guest, from_sydney, clock, early, wins
):
    group, _ = start_group(guest)
    assert guest.get(url_of(word_on(TOMORROW))).says("tomorrows_word", ".note")
    getattr(guest, early)(word_on(TOMORROW))
    clock.shift(DAY)
    page = guest.get(from_sydney)
    assert page.says("uncounted", ".about") or page.says("foreseen", ".about")
    ending = guest.submit(page, "#guess-form", guess=word_on(TOMORROW))
    assert (ending.says("you_had_played", "#end"), ending.stats["won"]) == (True, wins)
    assert standings(guest, group) == [(1, "Ada", 0)]


def test_practice_long_before_costs_a_daily_nothing(guest, clock):
    group, _ = start_group(guest)
    guest.lose(word_on(TODAY + 3 * DAY))
    clock.shift(3 * DAY)
    win_daily(guest, TODAY + 3 * DAY)
    assert standings(guest, group) == [(1, "Ada", 6)]


def test_clues_from_before_a_sign_out_win_no_points(member, guest):
    group, _ = start_group(member)
    member.play(DAILY, *MISSES[:5])
    win_daily(guest, TODAY)
    guest.sign_in()
    member.play(url_of(word_on(TODAY)), word_on(TODAY))
    assert standings(member, group) == [(1, "Ada", 0)]


@pytest.mark.parametrize("days_ago", [1, 30])
@pytest.mark.parametrize("names_the_word", [False, True])
def test_an_import_neither_gives_todays_word_nor_points_for_it(guest, days_ago, names_the_word):
    group, _ = start_group(guest)
    guest.play(DAILY, "fuzzy")
    then, answer = timezone.now() - days_ago * DAY, word_on(TODAY)
    lost = {
        "length": 5,
        "number": series_of(5).number_on(TODAY),
        "moves": [],
        "state": "lost",
        "hard": False,
    }
    for event in ("started", "finished"):
        lost |= {f"{event}_at": then.isoformat(), f"{event}_on": str(then.date())}
    lost |= {"answer": answer} if names_the_word else {}
    assert guest.upload(guest.export() | {"rounds": [lost]}).says(Said("imported", count=1))
    urls = ("/accounts/export.json", "/accounts/history.csv", "/stats/5/history/", DAILY)
    assert any(answer in guest.get(url).html for url in urls) == names_the_word
    guest.play(DAILY, answer)
    assert standings(guest, group) == [(1, "Ada", 0)]


def test_a_begun_daily_plays_on_when_the_zone_is_forgotten(guest):
    url = in_zone(guest, "Pacific/Auckland").get("/daily/").board_url
    guest.play(url, "fuzzy")
    del guest.client.cookies["tz"]
    assert guest.play(url, word_on(TOMORROW)).stats["daily-streak"] == "1"


def test_a_day_of_25_hours(guest, clock):
    clock.move_to(datetime(2026, 10, 24, 23, 20, tzinfo=UTC))
    url = in_zone(guest, "Europe/London").get("/daily/").board_url
    assert guest.post(url + "give-up/").text("#end [data-to-midnight]").startswith("24:39:")


def test_no_daily_that_is_due_is_dealt_as_practice(guest, monkeypatch):
    few = Series(series_of(5).name, series_of(5).answers[:4], (1, 2, 3, 4))
    monkeypatch.setattr("game.models.Round.series", staticmethod(lambda length: few))
    assert guest.post("/play/new/").board_url == f"/play/5/{few.number_on(TODAY - DAY)}/"


ZONES = [
    "Pacific/Kiritimati",
    "Australia/Sydney",
    "Europe/London",
    "America/New_York",
    "Pacific/Pago_Pago",
]


class Diary:
    """One person's dailies as they would count them: by day, when each began and how it ended."""

    def __init__(self):
        self.begun, self.misses, self.ended = {}, {}, {}

    def is_on_time(self, day, today):
        return self.begun[day] <= day and self.ended.get(day, (today,))[0] <= day + DAY

    def results(self):
        return {day: won for day, (_, won) in self.ended.items() if self.is_on_time(day, None)}

    def streak(self, today):
        results, yesterday = self.results(), today - DAY
        can_save = yesterday in self.begun.keys() - self.ended.keys() and self.is_on_time(
            yesterday, today
        )
        day, run = max(results, default=None), 0
        if day is None or day < yesterday - can_save * DAY:
            return 0
        while results.get(day - run * DAY):
            run += 1
        return run

    def points(self, today):
        return sum(
            6 - self.misses[day] for day, won in self.results().items() if won and day <= today
        )

    def label(self, day):
        if day not in self.ended:
            return ("open" if day in self.begun else "unplayed"), False
        return ("won" if self.ended[day][1] else "lost"), day not in self.results()


@pytest.mark.parametrize("seed", range(2))
def test_every_page_agrees_with_a_naive_count(member, new_browser, clock, seed):
    """Through both clock changes of March, on two browsers, by own moves and friends' links."""
    dice, diary = random.Random(seed), Diary()
    clock.move_to(datetime(2026, 3, dice.choice([4, 25]), 12, tzinfo=UTC))
    first_day = timezone.now().date()
    group, _ = start_group(member)
    zone = dice.choice(ZONES)
    for _ in range(22):
        clock.shift(timedelta(minutes=dice.choice([30, 200, 500, 800, 1300])))
        zone = dice.choice(ZONES) if dice.random() < 0.15 else zone
        today = timezone.now().astimezone(ZoneInfo(zone)).date()
        in_zone(member, zone)
        day = max(first_day, today - DAY * (dice.random() < 0.3))
        if day <= today and day not in diary.ended:
            url, is_new = f"/daily/5/{day}/", day not in diary.begun
            player = in_zone(new_browser(), zone) if is_new and dice.random() < 0.3 else member
            if dice.random() < 0.3:
                friend = in_zone(new_browser(), ZONES[0])
                url = player.get(
                    friend.post(url + "give-up/").attribute("#share-text", "data-link")
                ).board_url
            diary.begun.setdefault(day, today)
            misses, move = (
                diary.misses.setdefault(day, 0),
                dice.choice(["miss", "win", "win", "win", "win", "lose"]),
            )
            if move == "miss" and misses < 4:
                player.play(url, ["crwth", "phpht", "xylyl", "jugum"][misses])
                diary.misses[day] += 1
            else:
                ending = (
                    player.post(url + "give-up/")
                    if move == "lose"
                    else player.play(url, word_on(day))
                )
                diary.ended[day] = today, move != "lose"
                if player is member and ending.says("days_in_a_row", "#end"):
                    assert ending.text(".streak b") == str(diary.streak(today))
            if player is not member:
                player.sign_in()

        streak, board, calendar = (
            diary.streak(today),
            member.get("/?practice"),
            member.get("/archive/"),
        )
        assert board.today == (today in diary.ended, *([streak] if streak else []))
        dailies = member.get("/stats/5/?kind=daily").stats
        assert (
            board.stats["daily-streak"]
            == calendar.stats["daily-streak"]
            == dailies["daily-streak"]
            == str(streak)
        )
        assert int(dailies["won"]) == sum(won for _, won in diary.ended.values())
        # After a flight west, a day that was begun may lie ahead again.
        days = {today.replace(day=number) for number in range(1, today.day + 1)}
        days |= {begun for begun in diary.begun if begun.month == today.month}
        assert [
            (tile["data-result"], bool(tile.select("[data-code=late]")))
            for tile in calendar.all(".calendar a")
        ] == [diary.label(shown) for shown in sorted(days)]
        assert standings(member, group, "all") == [(1, "Ada", diary.points(today))]
    assert diary.ended
