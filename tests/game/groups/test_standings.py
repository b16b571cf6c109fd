"""A group's day and its standings."""

import re
from functools import partial

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.rounds.points import OBJECTIONS
from game.words.lists import dictionary, offensive
from tests.support.browsing import url_of
from tests.support.together import answer_of, handed_out, play_daily, standings, start_group

DAY = 24 * 3600
TODAY = "/daily/5/2026-03-10/"


def week_of(page):
    """The latest week's Monday, its winners and their points."""
    monday = re.search(r"\d+ \w+", page.text(".weeks small"))[0]
    return monday, page.text(".weeks li > span"), int(page.text(".weeks b"))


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
    text = member.get(group[0]).root.select_one("#table-text").text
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
    slur = min(word for word in offensive() & dictionary() if len(word) == 5)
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
    assert (len(page.all(".weeks li")), week_of(page)) == (1, ("9 Mar", "Ada", 6))
    ends = [line["points"].split()[-1] for line in page.all(".leaders > svg polyline")]
    assert ends == ["300,30", "300,0"]


def test_rounds_that_a_sign_in_brings_reach_the_kept_standings(member, group, guest, clock):
    play_daily(guest)
    clock.shift(10 * DAY)
    assert standings(member, group[0], "all") == [(1, "Ada", 0)]
    guest.sign_in()
    assert standings(member, group[0], "all") == [(1, "Ada", 6)]


def test_an_import_that_displaces_a_win_leaves_its_points(member, group, guest, clock):
    play_daily(guest, misses=6)
    play_daily(member)
    clock.shift(10 * DAY)
    assert standings(member, group[0], "all") == [(1, "Ada", 6)]
    member.upload(guest.export())
    assert (standings(member, group[0], "all"), member.stats()["won"]) == ([(1, "Ada", 6)], "0")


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
    assert (poll(page).text(".grids b"), poll(page).says("playing", ".grids")) == ("Bo", True)
    assert poll(page).numbers("#day-title") == [0, 2, 1]
    assert poll(poll(page)).status == 204


def test_the_end_panel_loads_the_players_place(member, group, joining):
    play_daily(joining("Bo"))
    places = play_daily(member, misses=1).attribute(".places-in-groups", "hx-get")
    assert (member.get(places).text("a b"), member.get(places).numbers("a")) == (
        "The Lovelaces",
        [2, 2],
    )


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
        assert (page.text("h1 bdi"), page.all("#x")) == (name, [])
    assert name in guest.get(invite).attribute("[property='og:title']", "content")
    assert f"1. {name}: 0" in member.get(url).root.select_one("#table-text").text


def test_a_round_begun_while_signed_out_leaves_the_result_on_the_table(member, group, guest):
    play_daily(member, misses=1)
    guest.play(TODAY, "crane")
    guest.sign_in()
    assert member.get(group[0]).numbers("#day .grids small")[0] == 2
    assert not member.get(group[0]).says("playing", "#day .grids")
    assert guest.play(TODAY, answer_of(TODAY)).stats["played"] == "1"


def test_a_private_page_offers_a_guest_to_sign_in(member, group, guest):
    play_daily(member)
    for url in (group[0], member.get("/stats/5/").attribute("tbody .word", "href")):
        assert guest.get(url).all("main .primary[href^='/accounts/login/']")
        way_on = guest.get(url).attribute("main .primary", "href")
        assert guest.get(way_on).attribute("main [name=next]", "value") == url
    assert not guest.get("/nowhere/").all("main .primary")
    assert not member.get("/groups/999/").all("main .primary")


def in_zone(browser, zone):
    browser.client.cookies["tz"] = zone
    return browser


def test_last_weeks_winner_is_not_final_while_sunday_can_be_played(member, group, joining, clock):
    def last_week():
        return member.get(group[0])

    late = in_zone(joining("Lee"), "America/Los_Angeles")
    play_daily(in_zone(member, "Pacific/Auckland"), misses=3)
    clock.move_to("2026-03-15T20:00Z")
    assert last_week().text(".weeks li:first-child bdi:has(+ .not-final)") == "Ada"
    late.play("/daily/5/2026-03-15/", "fuzzy")
    clock.move_to("2026-03-16T13:00Z")
    assert last_week().text(".weeks li:first-child bdi:has(+ .not-final)") == "Ada"
    late.play("/daily/5/2026-03-15/", answer_of("/daily/5/2026-03-15/"))
    assert week_of(last_week()) == ("9 Mar", "Lee", 5)


def test_a_group_made_on_monday_scores_where_it_is_still_sunday(member, guest, clock):
    clock.move_to("2026-03-15T20:00Z")
    url, invite = start_group(in_zone(member, "Pacific/Auckland"))
    in_zone(guest, "America/Los_Angeles").post(invite, nickname="Lee")
    guest.play("/daily/5/2026-03-15/", answer_of("/daily/5/2026-03-15/"))
    assert standings(guest, url) == [(1, "Lee", 6), (2, "Ada", 0)]
    assert guest.get(url).numbers("#day .grids small") == [1, 6]
    assert guest.get("/groups/").numbers(".listing small")[-2:] == [1, 2]


def test_every_win_that_earns_nothing_says_why(member, group, joining, guest, clock):
    friends = {name: joining(name) for name in ("Late", "Seen", "Again", "File")}
    clock.shift(-DAY)
    friends["Seen"].win(answer_of(TODAY))
    friends["Again"].lose(answer_of(TODAY))
    clock.shift(DAY)
    for browser in (guest, friends["Seen"], friends["Again"]):
        play_daily(browser)
    friends["File"].upload(guest.export())
    clock.shift(7 * DAY)
    friends["Late"].play(TODAY, answer_of(TODAY))
    guest.post(group[1], nickname="New")
    cards = member.get(group[0], {"day": "2026-03-10"}).all(".grids > li")
    assert {card.select_one("b").text: card.select_one(".why").text for card in cards} == {
        "Late": OBJECTIONS["late"],
        "Seen": OBJECTIONS["foreseen"],
        "Again": OBJECTIONS["replayed"],
        "File": OBJECTIONS["imported"],
        "New": OBJECTIONS["before joining"],
    }


def test_a_groups_rules_are_for_its_round_alone_and_other_rules_warn(member, guest):
    url, invite = start_group(member, game="hard")
    board = guest.post(invite, nickname="Bo")
    assert (board.says("hard", "#status"), board.all("#other-rules")) == (True, [])
    assert guest.submit(board, "#new-word").says("standard", "#status")
    assert guest.export()["preferences"]["antiwordle_rules"] == "standard"

    own_page = member.get("/antiwordle/play/")
    assert own_page.attribute("#other-rules button", "value") == "hard"
    chosen = member.submit(own_page, "#other-rules", antiwordle_rules="hard")
    assert (chosen.says("hard", "#status"), chosen.all("#other-rules")) == (True, [])
    assert member.export()["preferences"]["antiwordle_rules"] == "standard"
    member.submit(chosen, "#menu form", antiwordle_rules="lenient")
    member.play(chosen.board_url, "qophs")
    member.post(url + "play/")
    assert member.get(chosen.board_url).says("no_points", "#company")
    assert member.get(url).says(["playing", OBJECTIONS["other rules"]], "#day .grids")
    member.play(chosen.board_url, answer_of(chosen.board_url))
    assert member.get(url).text(".why") == OBJECTIONS["other rules"]


def test_a_poll_brings_a_renewed_link(member, group, joining):
    friend = joining("Bo")
    poll = friend.get(group[0]).attribute("[data-polls]", "hx-get")
    renewed = handed_out(member.post(group[0] + "renew/"))
    assert handed_out(friend.get(poll)) == renewed != group[1]


def test_the_list_of_groups_reads_only_this_week(member, group, clock):
    play_daily(member)
    clock.shift(70 * DAY)
    with CaptureQueriesContext(connection) as made:
        assert member.get("/groups/").numbers(".listing small")[-2:] == [1, 1]
    ranges = [found for query in made for found in re.findall(r"BETWEEN '(.{10})", query["sql"])]
    assert set(ranges) == {"2026-05-18"}
