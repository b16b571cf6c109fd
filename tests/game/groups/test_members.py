"""Joining, leaving and owning a group."""

import pytest

from game.groups import membership
from game.groups.models import Group, Member
from game.web import limits
from tests.support.together import (
    handed_out,
    member_url,
    play_daily,
    seat_link,
    set_words,
    standings,
    start_group,
)


def owner():
    return Group.objects.get().owner().nickname


def nicknames():
    return sorted(Member.objects.values_list("nickname", flat=True))


def twice(browser, url, **fields):
    pages = [browser.post(url, **fields) for _ in range(2)]
    assert [page.status for page in pages] == [200, 200]
    return pages


@pytest.mark.parametrize(
    ("nickname", "cause"),
    [
        ("ÉMILE", "has that nickname"),
        ("Émile\u200d", "has that nickname"),
        (" ", "required"),
        ("x" * 31, "at most 30"),
        ("a\u202eb", "invisible"),
    ],
)
def test_a_bad_nickname_is_explained(guest, group, joining, nickname, cause):
    friend = joining("Bo")
    joining("Émile")
    for page in (
        guest.post(group[1], nickname=nickname),
        friend.post(group[0] + "nickname/", nickname=nickname),
    ):
        assert (page.status, cause in page.text("[role=alert]")) == (422, True)
    assert nicknames() == ["Ada", "Bo", "Émile"]


def test_every_form_can_be_sent_twice(guest, new_browser, django_capture_on_commit_callbacks):
    group, friend = start_group(guest), new_browser()
    assert start_group(guest) == group
    twice(friend, group[1], nickname="Bo")
    twice(friend, group[0] + "nickname/", nickname="bo")
    twice(guest, group[0] + "rename/", name="Us")
    renewed = map(handed_out, twice(guest, group[0] + "renew/", token=group[1].split("/")[3]))
    assert len({*renewed, group[1]}) == 2
    assert "invitation has ended" in new_browser().get(group[1]).text("h1")
    twice(guest, member_url(group[0], "bo") + "hand-over/")
    assert (owner(), Group.objects.get().name) == ("bo", "Us")
    twice(friend, member_url(group[0], "Ada") + "remove/")
    assert guest.get(group[0]).text("h1") == "You aren’t in this group"
    with django_capture_on_commit_callbacks(execute=True):
        twice(friend, group[0] + "leave/")
        twice(friend, "/accounts/delete-record/")
    assert not Group.objects.exists()


def test_only_the_owner_manages_it(member, group, joining):
    friend = joining("Bo")
    steps = [group[0] + step for step in ("rename/", "renew/", "delete/")]
    steps += [member_url(group[0], "Ada") + "remove/", member_url(group[0], "Bo") + "hand-over/"]
    for url in steps:
        friend.post(url, name="Mine")
    assert (owner(), nicknames(), Group.objects.get().name) == (
        "Ada",
        ["Ada", "Bo"],
        "The Lovelaces",
    )
    assert friend.get(group[1]).status == 200
    play_daily(friend)
    twice(member, group[0] + "delete/")
    assert (nicknames(), friend.stats()["played"]) == ([], "1")


@pytest.mark.parametrize("way", ["leave", "delete the account"])
def test_the_longest_standing_member_takes_over(member, group, joining, way):
    friend = joining("Zed")
    joining("Bo")
    play_daily(friend)
    member.post(
        group[0] + "leave/" if way == "leave" else "/accounts/delete/", password="correct horse"
    )
    assert (owner(), standings(friend, group[0])) == ("Zed", [(1, "Zed", 6), (2, "Bo", 0)])


def test_memberships_survive_signing_in_as_one(member, group, joining):
    phone = joining("Ada’s phone")
    member.post(member_url(group[0], "Ada’s phone") + "hand-over/")
    joining("Bo")
    other, _ = start_group(phone, name="Work", nickname="Dr L")
    play_daily(phone)
    phone.sign_in()
    assert standings(member, group[0]) == [(1, "Ada", 6), (2, "Bo", 0)]
    assert standings(member, other) == [(1, "Dr L", 6)]
    exported = member.export()
    assert [(entry["name"], entry["owner"]) for entry in exported["groups"]] == [
        ("The Lovelaces", True),
        ("Work", True),
    ]
    assert member.upload(exported).status == 200


def test_limits_have_clear_refusals(guest, member, group, joining, monkeypatch, settings, tmp_path):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_GROUPS", 1)
    joining("Bo")
    assert "full" in guest.post(group[1], nickname="Cy").text("[role=alert]")
    assert "Leave one" in member.post("/groups/new/", name="2", nickname="A").text("[role=alert]")
    assert Group.objects.count() == 1
    settings.RATE_LIMIT, settings.DATA_DIR = True, tmp_path
    monkeypatch.setattr(limits, "JOINS", limits.JOINS._replace(times=0))
    assert guest.post(group[1], nickname="Cy").status == 429


def test_one_setting_turns_both_off(member, group, settings):
    page, link = set_words(member, "santa")
    settings.PLAY_TOGETHER = False
    urls = [*group, page, link, link + "1/", "/groups/", "/words/new/"]
    assert {member.get(url).status for url in urls} == {404}
    assert member.htmx(link + "1/guess/", guess="crane", row=0).status == 404
    for shown in (play_daily(member), member.get("/how-to-play/")):
        assert "/groups/" not in shown.html


@pytest.mark.parametrize(
    ("step", "follows"), [("remove/", "can join again"), ("hand-over/", "can’t undo")]
)
def test_removing_and_handing_over_ask_first(member, group, joining, step, follows):
    friend, url = joining("Bo"), member_url(group[0], "Bo") + step
    assert member.get(group[0] + "settings/").all(f"a[href='{url}']")
    question = member.get(url)
    assert (follows in question.text("main"), friend.get(url).status) == (True, 403)
    assert (owner(), nicknames()) == ("Ada", ["Ada", "Bo"])
    member.submit(question, "main form")
    assert (owner(), nicknames()) != ("Ada", ["Ada", "Bo"])


def test_deleting_says_what_becomes_of_each_group_and_set(member, group, joining, guest):
    joining("Bo")
    start_group(member, name="Alone")
    member.post(start_group(guest, "Cy", name="Work")[1], nickname="Dr L")
    assert not member.get("/accounts/delete/").text("#losses").count("word set")
    set_words(member, "santa")
    assert [
        " ".join(loss.text.split()) for loss in member.get("/accounts/delete/").all("#losses li")
    ] == [
        "The word set “A word to guess”: Its link stops working, and its results go.",
        "Ada in The Lovelaces: Your points leave its table, and Bo becomes its owner.",
        "Ada in Alone: The group ends, as nobody else is in it.",
        "Dr L in Work: Your points leave its table.",
    ]


DAY = 24 * 3600


@pytest.mark.parametrize("has_an_account", [True, False])
def test_a_member_takes_over_from_an_owner_who_is_away(new_browser, clock, has_an_account):
    ada, bo, cy, new_phone = (new_browser() for _ in range(4))
    url, invite = start_group(ada)
    if has_an_account:
        ada.sign_up()
    bo.post(invite, nickname="Bo")
    cy.post(invite, nickname="Cy")
    play_daily(ada)
    clock.shift(20 * DAY)
    ada.get(url)
    clock.shift(29 * DAY)
    assert not cy.get(url).all("#owner-away")
    cy.post(url + "take-over/")
    assert owner() == "Ada"
    clock.shift(DAY)
    question = cy.get(cy.get(url).attribute("#owner-away a", "href"))
    for browser in (cy, cy, bo):
        browser.submit(question, "main form", player="")
    assert owner() == "Cy"
    assert bo.get(url).text("#new-owner").startswith("Cy took over from Ada on 29 Apr")
    new_phone.post(seat_link(cy, url, "Ada"))
    assert standings(new_phone, url, "all")[0] == (1, "Ada", 6)


@pytest.mark.parametrize("way", ["hand-over", "leave", "delete"])
def test_a_new_owner_and_the_group_are_told(
    member, group, joining, clock, way, django_capture_on_commit_callbacks
):
    bo, cy = joining("Bo"), joining("Cy")
    assert not bo.get(group[0]).all("#you-own-it, #new-owner")
    urls = {"hand-over": member_url(group[0], "Bo") + "hand-over/", "leave": group[0] + "leave/"}
    with django_capture_on_commit_callbacks(execute=True):
        member.post(urls.get(way, "/accounts/delete/"), password="correct horse")
    assert cy.get(group[0]).text("#new-owner") == "Bo became the owner on 10 Mar."
    clock.shift(15 * DAY)
    assert not cy.get(group[0]).all("#new-owner")
    assert not bo.submit(bo.get(group[0]), "#you-own-it").all("#you-own-it")


@pytest.mark.parametrize(("way", "said"), [("leave", "You left"), ("remove", "were removed")])
def test_someone_who_has_gone_is_told_why_and_learns_nothing_later(
    member, group, joining, way, said
):
    bo = joining("Bo")
    if way == "leave":
        bo.post(group[0] + "leave/")
    else:
        member.post(member_url(group[0], "Bo") + "remove/")
    member.post(group[0] + "rename/", name="Bo’s surprise party")
    member.post(group[0] + "renew/")
    pages = [bo.get(url) for url in group]
    assert (said in pages[0].text("main"), "renewed" in pages[1].text("main")) == (True, True)
    assert not any(page.all("main .tile") for page in pages)
    assert [entry["name"] for entry in bo.export()["former_groups"]] == ["The Lovelaces"]
