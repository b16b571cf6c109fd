"""A seat that changes hands, is lost and regained, or has nobody in it."""

import pytest
from django.core.management import call_command

from game.groups import membership
from game.groups.models import Departure, Group, Member, SeatLink
from game.groups.views.group import WHAT_HAPPENED
from tests.support.together import (
    handed_out,
    member_url,
    play_daily,
    seat_link,
    set_words,
    standings,
)

DAY = 24 * 3600


@pytest.fixture
def lost(joining, clock):
    """Bo's old phone, which won 6 on Tuesday 10 March and 5 on Tuesday 17, which is today."""
    phone = joining("Bo")
    play_daily(phone)
    clock.shift(7 * DAY)
    play_daily(phone, misses=1)
    return phone


def points(browser, group):
    return {nickname: earned for _, nickname, earned in standings(browser, group[0], "all")}


def test_a_seat_brings_its_nickname_and_points_and_nothing_else(member, group, lost, guest):
    set_words(lost, "santa")
    link = seat_link(member, group[0], "Bo")
    assert link.split("/")[3] not in str(SeatLink.objects.values())
    question = guest.get(link)
    assert (question.text("[data-code=is_it_you] bdi"), lost.get(group[0]).status) == ("Bo", 200)
    for _ in range(2):
        page = guest.submit(question, "main form")
        assert page.text(".standings .own") == "1 Bo 5"
    assert points(member, group) == {"Bo": 11, "Ada": 0}
    export = guest.export()
    assert (export["rounds"], export["word_sets"], guest.stats()["played"]) == ([], [], "0")
    assert [result["points"] for result in export["groups"][0]["results"]] == [6, 5]
    play_daily(guest)
    assert "fuzzy" not in "".join(guest.get(group[0]).text("#day").split())
    assert len(guest.get(group[0]).all("#day .tile")) == 10
    assert (lost.stats()["played"], lost.export()["groups"]) == ("2", [])
    assert lost.get(group[0]).says(WHAT_HAPPENED[Departure.PASSED_ON], "main")


def test_the_group_sees_that_it_changed_hands(member, group, lost, guest, joining, clock):
    other = joining("Cy")
    guest.post(seat_link(member, group[0], "Bo"))
    news = other.get(group[0])
    assert (news.text(".seat-news bdi"), "17 Mar" in news.text(".seat-news")) == ("Bo", True)
    clock.shift(15 * DAY)
    assert not other.get(group[0]).all(".seat-news")
    assert "17 Mar 2026" in other.get(group[0] + "settings/").text("[data-code=moved]")


def test_no_day_is_scored_twice(member, group, lost, guest, clock):
    play_daily(guest)
    clock.shift(DAY)
    play_daily(guest, misses=2)
    guest.post(seat_link(member, group[0], "Bo"))
    assert points(member, group)["Bo"] == 6 + 5 + 4
    lost.post(group[1], nickname="Old Bo")
    assert points(member, group) == {"Bo": 15, "Ada": 0, "Old Bo": 0}
    lost.link_to(guest)
    assert points(lost, group) == {"Bo": 15, "Ada": 0}


def test_a_loss_is_not_played_over(member, group, joining, guest):
    play_daily(joining("Bo"), misses=6)
    guest.post(seat_link(member, group[0], "Bo"))
    assert (bool(guest.get(group[0]).all("#settled")), guest.get(group[0]).all("#play")) == (
        True,
        [],
    )
    play_daily(guest)
    page = guest.get(group[0])
    assert (page.says("missed", "#day .own"), page.numbers("#day .own small")) == (True, [0])


def test_someone_who_had_joined_again_gets_one_seat(member, group, lost, joining, clock):
    again = joining("Bo 2")
    clock.shift(DAY)
    play_daily(again, misses=3)
    clock.shift(14 * DAY)
    assert points(member, group) == {"Bo": 11, "Bo 2": 3, "Ada": 0}
    link = seat_link(member, group[0], "Bo")
    assert again.get(link).text("[data-code=already_here] bdi") == "Bo 2"
    again.post(link)
    assert points(member, group) == {"Bo": 14, "Ada": 0}


def test_its_points_outlast_the_old_record_and_a_second_change(member, group, lost, new_browser):
    for _ in range(2):
        taker = new_browser()
        taker.post(seat_link(member, group[0], "Bo"))
        lost.post("/accounts/delete-record/")
    taker.sign_up()
    assert points(taker, group)["Bo"] == 11


@pytest.mark.parametrize("end", ["used", "replaced", "old", "removed", "new owner"])
def test_a_link_ends(member, group, lost, guest, new_browser, clock, end):
    link = seat_link(member, group[0], "Bo")
    {
        "used": lambda: new_browser().post(link),
        "replaced": lambda: member.post(
            member_url(group[0], "Bo") + "seat/", ending=link.split("/")[3]
        ),
        "old": lambda: clock.shift(7 * DAY),
        "removed": lambda: member.post(member_url(group[0], "Bo") + "remove/"),
        "new owner": lambda: member.post(member_url(group[0], "Bo") + "hand-over/"),
    }[end]()
    assert all(page.says("seat_link_ended", "h1") for page in (guest.get(link), guest.post(link)))
    assert guest.export()["groups"] == []


def test_reloading_a_links_page_gives_the_same_link(member, group, lost):
    url, first = member_url(group[0], "Bo") + "seat/", seat_link(member, group[0], "Bo")
    assert seat_link(member, group[0], "Bo") == first
    renewed = {handed_out(member.post(url, ending=first.split("/")[3])) for _ in range(2)}
    assert len(renewed | {first}) == 2


def test_only_the_owner_offers_a_seat_and_never_their_own(member, group, lost):
    assert lost.post(member_url(group[0], "Ada") + "seat/").status == 403
    member.post(member_url(group[0], "Ada") + "seat/")
    assert not SeatLink.objects.exists()


def test_someone_in_too_many_groups_is_told_and_keeps_the_link(
    member, group, lost, guest, monkeypatch
):
    link = seat_link(member, group[0], "Bo")
    with monkeypatch.context() as patch:
        patch.setattr(membership, "MOST_GROUPS", 0)
        assert guest.post(link).says("too_many_groups", "[role=alert]")
    assert guest.post(link).text("h1") == "The Lovelaces"


@pytest.mark.parametrize("on_another_device", [False, True])
def test_a_removed_member_who_comes_back_keeps_their_weeks_and_gains_none(
    member, group, lost, guest, clock, on_another_device
):
    member.post(member_url(group[0], "Bo") + "remove/")
    assert points(member, group) == {"Ada": 0}
    assert [entry["nickname"] for entry in lost.export()["former_groups"]] == ["Bo"]
    for _ in range(2):
        clock.shift(7 * DAY)
        play_daily(lost, misses=5)
    if on_another_device:
        guest.post(group[1], nickname="Bo")
        guest.link_to(lost)
    else:
        assert lost.get(group[1]).attribute("[name=nickname]", "value") == "Bo"
        lost.post(group[1], nickname="Bo")
    assert points(lost, group) == {"Bo": 11 + 1, "Ada": 0}


def test_a_removed_members_nickname_is_free_and_their_row_is_backed_up_and_deleted(
    member, group, lost, joining, capsys
):
    member.post(member_url(group[0], "Bo") + "remove/")
    joining("Bo")
    assert lost.post(group[1], nickname="Bo").status == 422
    call_command("dumpdata", "groups.member")
    assert capsys.readouterr().out.count('"nickname": "Bo"') == 2
    lost.post("/accounts/delete-record/")
    assert Member.with_removed.count() == 2


def test_a_seat_may_have_nobody_in_it(
    member, group, guest, joining, clock, django_capture_on_commit_callbacks
):
    for nickname, earned in (("Gran", 4), ("Pop", 2)):
        seat = Group.objects.get().members.create(nickname=nickname)
        for day in ("2026-03-09", "2026-03-10"):
            seat.results.create(day=day, won=True, tries=7 - earned, points=earned, rows=["22222"])
    clock.shift(60)
    heir = joining("Bo")
    assert points(member, group) == {"Gran": 8, "Pop": 4, "Ada": 0, "Bo": 0}
    assert len({line["points"] for line in member.get(group[0]).all("figure > svg polyline")}) == 3
    member.post(member_url(group[0], "Pop") + "hand-over/")
    member.post(group[0] + "leave/")
    guest.post(seat_link(heir, group[0], "Gran"))
    assert (guest.get(group[0]).text(".standings .own"), str(Group.objects.get().owner())) == (
        "1 Gran 8",
        "Bo",
    )
    with django_capture_on_commit_callbacks(execute=True):
        for browser in (heir, guest):
            browser.post("/accounts/delete-record/")
        member.post("/accounts/delete/", password="correct horse")
    assert not Group.objects.exists()
