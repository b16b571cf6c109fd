"""A complaint names someone, or holds a link."""

from urllib.parse import urljoin

import pytest

from game.groups.models import Group
from game.models import Round
from tests.support.browsing import Browser
from tests.support.together import seat_link, set_words, sheet, standings, start_group


@pytest.fixture
def staff(admin_client):
    return Browser(admin_client)


@pytest.fixture
def scene(member, guest):
    """Ada's group and set, which Émile has joined. He has also sent a challenge."""
    group, invite = start_group(member)
    results, link = set_words(member, "santa", title="Winter")
    guest.post(invite, nickname="Émile")
    guest.post(link + "1/join/", display_name="Émile")
    guest.play(link + "1/", "crane")
    guest.post("/preferences/", display_name="Em")
    challenge = guest.win("pearl").attribute("#share-text", "data-challenge-link")
    return {"group": group, "invite": invite, "results": results, "link": link} | {
        "challenge": challenge
    }


def found(staff, text):
    lines = staff.get("/admin/", {"q": text}).all("#found li")
    return {line.text: line.select_one("a")["href"] for line in lines if line.select_one("a")}


def change(staff, text, line, **fields):
    return staff.post(found(staff, text)[line], **fields)


def test_staff_find_it_by_a_nickname_a_link_or_a_code(staff, member, scene):
    assert set(found(staff, "éMILE")) == {
        "Group: The Lovelaces",
        "Member: Émile · The Lovelaces",
        "Word set: Winter",
        "Entrant: Émile · Winter",
    }
    code = member.get(scene["group"]).text("[data-join-code]")
    for text in (
        f"https://words.example.org{scene['invite']}",
        f"Look: words.example.org{scene['group']}?period=all",
        seat_link(member, scene["group"], "Émile"),
        code.lower(),
    ):
        assert list(found(staff, text)) == ["Group: The Lovelaces"]
    assert list(found(staff, f"http://x.org{scene['link']}1/.")) == ["Word set: Winter"]
    (player,) = found(staff, scene["challenge"]).values()
    staff.post(player, display_name="")
    assert member.get(scene["challenge"]).says("a_friend", "main")
    assert found(staff, "http://[/groups/9/") == found(staff, "nobody") == {}


def test_staff_rename_hand_over_remove_and_delete_in_a_group(staff, member, guest, scene):
    page = staff.get(found(staff, "Lovelaces")["Group: The Lovelaces"])
    assert page.text(".field-owner .readonly") == "Ada"
    assert len(page.all(".inlinechangelink")) == 2
    line = "Member: Émile · The Lovelaces"
    assert change(staff, "Émile", line, nickname="ada").all(".errorlist")
    change(staff, "Émile", line, nickname="Bo", makes_owner="on")
    assert guest.get(scene["group"]).all("#you-own-it")
    change(staff, "Ada", "Member: Ada · The Lovelaces", nickname="Ada", removes="on")
    assert standings(guest, scene["group"]) == [(1, "Bo", 0)]
    staff.post(page.attribute(".deletelink", "href"), post="yes")
    assert not Group.objects.exists()


def test_staff_rename_remove_and_delete_in_a_set(staff, member, guest, scene):
    change(staff, "Émile", "Entrant: Émile · Winter", name="Bo")
    assert [row["player"] for row in sheet(member, scene["results"])] == ["Bo"]
    change(staff, "Bo", "Entrant: Bo · Winter", name="Bo", is_removed="on")
    assert sheet(member, scene["results"]) == []
    page = staff.get(found(staff, "Winter")["Word set: Winter"])
    assert "santa" in page.text("#content")
    staff.post(page.attribute(".deletelink", "href"), post="yes")
    assert guest.get(scene["link"]).status == 404


def test_staff_delete_an_account_with_all_that_it_has(staff, member, scene):
    member.win("cloud")
    assert member.client.get("/admin/stats/player/").status_code == 302
    staff.post(f"/admin/accounts/user/{member.user.pk}/delete/", post="yes")
    assert (Round.objects.count(), str(Group.objects.get().owner())) == (1, "Émile")


def test_every_link_works_and_only_the_needed_tables_are_listed(staff, scene):
    tables = [link.text for link in staff.get("/admin/").all("#content-main th[scope=row] a")]
    assert sorted(tables) == [
        "Entrants",
        "Groups",
        "Members",
        "Players",
        "Racers",
        "Users",
        "Word sets",
    ]
    seen, waiting = set(), ["/admin/", "/admin/auth/group/"]
    while waiting:
        if (url := waiting.pop()) not in seen:
            seen.add(url)
            page = staff.get(url)
            assert page.status == 200, url
            links = [link["href"] for link in page.all("a[href]")] * url.startswith("/admin/")
            waiting += [urljoin(url, link).partition("#")[0] for link in links if "?" not in link]
    assert {scene["invite"], scene["link"]} <= seen
