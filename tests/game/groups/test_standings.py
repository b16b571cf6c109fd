"""A group's day and its standings."""

from functools import partial

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game import words
from tests.support.browsing import url_of
from tests.support.together import answer_of, play_daily, standings, start_group

DAY = 24 * 3600
TODAY = "/daily/5/2026-03-10/"


def letters(page):
    return "".join(tile.text for tile in page.all("#day .tile"))


def test_a_friend_joins_by_a_nickname_and_lands_on_todays_word(guest, group):
    assert "The Lovelaces" in guest.get(group[1]).attribute("[property='og:title']", "content")
    assert guest.post(group[1], nickname=" Bo ").board_url == TODAY
    assert guest.get(group[1]).text("h1") == "The Lovelaces"
    assert standings(guest, group[0]) == [(1, "Ada", 0), (1, "Bo", 0)]


def test_only_members_see_a_group(guest, group):
    assert {guest.get(group[0] + step).status for step in ("", "settings/")} == {404}
    assert guest.get(group[0] + "live/").response["HX-Refresh"] == "true"


def test_points_and_shared_places(member, group, joining):
    play_daily(member, misses=2)
    play_daily(joining("Bo"), misses=2)
    play_daily(joining("Cy"), misses=5)
    play_daily(joining("Di"), misses=6)
    assert standings(member, group[0]) == [(1, "Ada", 4), (1, "Bo", 4), (3, "Cy", 1), (4, "Di", 0)]
    text = member.get(group[0]).soup.select_one("#table-text").text
    assert text.splitlines()[1:] == ["1. Ada: 4", "1. Bo: 4", "3. Cy: 1", "4. Di: 0"]


def test_letters_wait_until_the_viewer_has_finished_that_day(member, group, joining, clock):
    answer = answer_of(TODAY)
    clock.shift(-DAY)
    member.win(answer)  # Practice before its day leaves the daily still to play.
    clock.shift(DAY)
    play_daily(joining("Bo"), misses=1)
    member.play(TODAY, "crane")
    for _ in range(2):
        for url in (group[0], group[0] + "live/"):
            page = member.get(url, {"day": "2026-03-10"})
            assert (letters(page), len(page.all("#day .tile"))) == ("", 15)
            assert not any(
                word in page.html.lower() for word in ("fuzzy", f'"{answer}"', f">{answer}<")
            )
        clock.shift(3 * DAY)
        play_daily(member)
    member.play(TODAY, answer)
    assert f"fuzzy{answer}" in letters(member.get(group[0], {"day": "2026-03-10"}))


def test_a_friend_whose_day_has_turned_spoils_nothing(member, group, joining):
    early = joining("Kiri")
    early.client.cookies["tz"] = "Pacific/Kiritimati"
    with timezone.override("Pacific/Kiritimati"):
        tomorrows = answer_of("/daily/5/2026-03-11/")
    assert early.play("/daily/5/2026-03-11/", tomorrows).state == "won"
    play_daily(member)
    assert letters(member.get(group[0], {"day": "2026-03-11"})) == answer_of(TODAY)
    assert standings(early, group[0]) == [(1, "Ada", 6), (1, "Kiri", 6)]


def test_an_offensive_guess_is_masked(member, group, joining):
    slur = min(word for word in words.offensive() & words.dictionary() if len(word) == 5)
    ending = joining("Bo").play(TODAY, slur, answer_of(TODAY))
    play_daily(member)
    assert "•••••" in letters(member.get(group[0]))
    challenge = member.get(ending.attribute("#share-text", "data-challenge-link"))
    assert "• • • • •" in challenge.text("#rival")


def test_imports_replays_and_late_dailies_never_score(member, group, joining, new_browser):
    elsewhere, importer = new_browser(), joining("Bo")
    play_daily(elsewhere)
    importer.upload(elsewhere.export())
    play_daily(member, misses=6)
    member.post(TODAY + "again/")
    member.play(url_of(answer_of(TODAY)), answer_of(TODAY))
    play_daily(member, url="/daily/5/2026-03-09/")
    play_daily(member, url="/daily/6/")
    assert standings(member, group[0]) == [(1, "Ada", 0), (1, "Bo", 0)]


def test_periods_past_winners_and_a_late_joiner(member, group, guest, clock):
    for days_on, misses in ((0, 0), (20, 1), (2, 2)):  # 10 and 30 March, and 1 April.
        clock.shift(days_on * DAY)
        play_daily(member, misses)
        play_daily(guest)
    guest.post(group[1], nickname="Bo")
    assert standings(member, group[0]) == [(1, "Bo", 12), (2, "Ada", 9)]
    assert standings(member, group[0], "month") == [(1, "Bo", 6), (2, "Ada", 4)]
    assert standings(member, group[0], "all") == [(1, "Ada", 15), (2, "Bo", 12)]
    page = member.get(group[0])
    assert page.text(".weeks") == "From 9 Mar Ada 6"
    ends = [line["points"].split()[-1] for line in page.all(".leaders > svg polyline")]
    assert ends == ["300,30", "300,0"]


def test_rounds_that_a_sign_in_brings_reach_the_kept_standings(member, group, guest, clock):
    play_daily(guest)
    clock.shift(10 * DAY)
    assert standings(member, group[0], "all") == [(1, "Ada", 0)]
    guest.sign_in()
    assert standings(member, group[0], "all") == [(1, "Ada", 6)]


def test_an_import_that_displaces_a_win_reaches_the_kept_standings(member, group, guest, clock):
    play_daily(guest, misses=6)
    play_daily(member)
    clock.shift(10 * DAY)
    assert standings(member, group[0], "all") == [(1, "Ada", 6)]
    member.upload(guest.export())
    assert standings(member, group[0], "all") == [(1, "Ada", 0)]


def test_antiwordle_earns_its_score_unassisted_and_under_the_groups_rules(member, new_browser):
    url, invite = start_group(member, game="hard")
    friends = {name: new_browser() for name in ("Bo", "Cy")}
    for name, friend in friends.items():
        board = friend.post(invite, nickname=name).board_url
    friends["Cy"].post(board + "ask/")
    for player in (member, *friends.values()):
        player.play(board, "qophs", answer_of(board))
    assert standings(member, url) == [(1, "Bo", 2), (2, "Ada", 0), (2, "Cy", 0)]


def test_a_poll_is_empty_until_something_changes(member, group, joining):
    def poll(page):
        return member.get(page.attribute("[data-polls]", "hx-get"))

    friend, page = joining("Bo"), member.get(group[0])
    assert (poll(page).status, poll(page).html) == (204, "")
    friend.play(TODAY, "crane")
    assert "Bo Playing" in poll(page).text("#day")
    assert "0 of 2 done, 1 playing" in poll(page).text("#day")
    assert poll(poll(page)).status == 204


def test_the_end_panel_loads_the_players_place(member, group, joining):
    play_daily(joining("Bo"))
    places = play_daily(member, misses=1).attribute(".places-in-groups", "hx-get")
    assert member.get(places).text("a") == "The Lovelaces : 2nd of 2 this week"


def test_the_queries_are_as_few_for_any_size_and_a_members_guess_makes_no_more(
    member, group, joining
):
    def queries(action):
        cache.clear()
        with CaptureQueriesContext(connection) as made:
            action()
        return [query["sql"] for query in made]

    alone = len(queries(lambda: member.get(group[0])))
    for name in ("Bo", "Cy", "Di"):
        play_daily(joining(name))
    assert len(queries(lambda: member.get(group[0]))) == alone
    win = partial(member.htmx, TODAY + "guess/", guess=answer_of(TODAY), row=0)
    assert "groups_" not in "".join(queries(win))
    assert member.get(TODAY).state == "won"


@pytest.mark.parametrize("query", ["day=0001-01-01", "day=9999-12-31", "day=x&period=x&all=&seen="])
def test_an_odd_query_opens_the_nearest_page(member, group, query):
    assert member.get(f"{group[0]}?{query}").status == 200


def test_names_stay_text(member, guest):
    name = '"><b id=x>&amp;'
    url, invite = start_group(member, nickname=name, name=name)
    for page in (member.get(url), member.get(url + "settings/"), guest.get(invite)):
        assert (page.text("h1").removeprefix("Join "), page.all("#x")) == (name, [])
    assert guest.get(invite).attribute("[property='og:title']", "content") == f"Join {name}"
    assert f"1. {name}: 0" in member.get(url).soup.select_one("#table-text").text


def test_a_round_begun_while_signed_out_leaves_the_result_on_the_table(member, group, guest):
    play_daily(member, misses=1)
    guest.play(TODAY, "crane")
    guest.sign_in()
    assert "Solved in 2" in member.get(group[0]).text("#day")
    assert "Playing" not in member.get(group[0]).text("#day")
    assert guest.play(TODAY, answer_of(TODAY)).stats["played"] == "1"


def test_a_private_page_offers_a_guest_to_sign_in(member, group, guest):
    play_daily(member)
    for url in (group[0], member.get("/stats/5/").attribute("tbody .word", "href")):
        assert guest.get(url).text("main .primary") == "Sign in"
        way_on = guest.get(url).attribute("main .primary", "href")
        assert guest.get(way_on).attribute("main [name=next]", "value") == url
    assert not guest.get("/nowhere/").all("main .primary")
    assert not member.get("/groups/999/").all("main .primary")
