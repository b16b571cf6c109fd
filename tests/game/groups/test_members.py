"""Joining, leaving and owning a group."""

import pytest

from game.custom.models import WordSet
from game.groups import membership
from game.groups.models import Departure, Group, Member
from game.groups.views.group import NOT_IN, WHAT_HAPPENED
from game.web import limits
from tests.support.saying import Said, says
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
        ("ÉMILE", membership.TAKEN),
        ("Émile\u200d", membership.TAKEN),
        (" ", "required"),
        ("x" * 31, Said("name_too_long", longest=30)),
        ("a\u202eb", "invisible_characters"),
    ],
)
def test_a_bad_nickname_is_explained(guest, group, joining, nickname, cause):
    friend = joining("Bo")
    joining("Émile")
    for page in (
        guest.post(group[1], nickname=nickname),
        friend.post(group[0] + "nickname/", nickname=nickname),
    ):
        assert (page.status, page.says(cause, "[role=alert]")) == (422, True)
    assert nicknames() == ["Ada", "Bo", "Émile"]


def test_every_form_can_be_sent_twice(guest, new_browser, django_capture_on_commit_callbacks):
    group, friend = start_group(guest), new_browser()
    assert start_group(guest) == group
    twice(friend, group[1], nickname="Bo")
    twice(friend, group[0] + "nickname/", nickname="bo")
    twice(guest, group[0] + "rename/", name="Us")
    renewed = map(handed_out, twice(guest, group[0] + "renew/", token=group[1].split("/")[3]))
    assert len({*renewed, group[1]}) == 2
    assert new_browser().get(group[1]).says("invitation_ended", "h1")
    twice(guest, member_url(group[0], "bo") + "hand-over/")
    assert (owner(), Group.objects.get().name) == ("bo", "Us")
    twice(friend, member_url(group[0], "Ada") + "remove/")
    assert guest.get(group[0]).text("h1") == NOT_IN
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
    assert guest.post(group[1], nickname="Cy").says("group_full", "[role=alert]")
    assert member.post("/groups/new/", name="2", nickname="A").says(
        "too_many_groups", "[role=alert]"
    )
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


@pytest.mark.parametrize(("step", "follows"), [("remove/", "may_rejoin"), ("hand-over/", "final")])
def test_removing_and_handing_over_ask_first(member, group, joining, step, follows):
    friend, url = joining("Bo"), member_url(group[0], "Bo") + step
    assert member.get(group[0] + "settings/").all(f"a[href='{url}']")
    question = member.get(url)
    assert (question.says(follows, "main"), friend.get(url).status) == (True, 403)
    assert (owner(), nicknames()) == ("Ada", ["Ada", "Bo"])
    member.submit(question, "main form")
    assert (owner(), nicknames()) != ("Ada", ["Ada", "Bo"])


def test_deleting_says_what_becomes_of_each_group_and_set(member, group, joining, guest):
    joining("Bo")
    start_group(member, name="Alone")
    member.post(start_group(guest, "Cy", name="Work")[1], nickname="Dr L")
    assert len(member.get("/accounts/delete/").all("#losses li")) == 3
    set_words(member, "santa")
    expected = [
        ([str(WordSet(words=["santa"]))], "set_goes"),
        (["Ada", "The Lovelaces"], Said("group_passes_on", nickname="Bo")),
        (["Ada", "Alone"], "group_ends"),
        (["Dr L", "Work"], "points_leave"),
    ]
    losses = member.get("/accounts/delete/").all("#losses li")
    for loss, (names, follows) in zip(losses, expected, strict=True):
        assert all(name in loss.select_one("b").text for name in names)
        assert says(loss.text, follows)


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
    news = bo.get(url)
    assert [name.text for name in news.all("#new-owner [data-code=took_over] bdi")] == ["Cy", "Ada"]
    assert "29 Apr" in news.text("#new-owner")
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
    news = cy.get(group[0])
    assert news.text("#new-owner [data-code=became_owner] bdi") == "Bo"
    assert "10 Mar" in news.text("#new-owner")
    clock.shift(15 * DAY)
    assert not cy.get(group[0]).all("#new-owner")
    assert not bo.submit(bo.get(group[0]), "#you-own-it").all("#you-own-it")


@pytest.mark.parametrize(
    ("way", "said"), [("leave", Departure.LEFT), ("remove", Departure.REMOVED)]
)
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
    assert pages[0].says(WHAT_HAPPENED[said], "main")
    assert pages[1].says("link_renewed", "main")
    assert not any(page.all("main .tile") for page in pages)
    assert [entry["name"] for entry in bo.export()["former_groups"]] == ["The Lovelaces"]
