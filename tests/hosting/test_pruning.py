import pytest
from django.core.management import call_command

from game.models import Round
from game.players.models import Player
from tests.support.browsing import url_of
from tests.support.together import play_daily, set_words, sheet, standings, start_group

DAY = 24 * 3600
PEARL = url_of("pearl")


@pytest.fixture
def prune_later(clock):
    def prune(days=404):
        clock.shift(days * DAY)
        call_command("prune")

    return prune


@pytest.mark.parametrize("use", ["a page", "a move"])
def test_pruning_takes_only_guests_who_cannot_return(new_browser, member, prune_later, use):
    gone, regular = new_browser(), new_browser()
    for browser in (gone, regular, member):
        browser.win("pearl")
    prune_later(399)
    if use == "a page":
        assert regular.get("/stats/").response.cookies["guest"]["max-age"] == 400 * DAY
    else:
        regular.htmx(url_of("cloud") + "guess/", guess="crane", row=0)
    prune_later(399)
    assert (Player.objects.count(), Round.objects.finished().count()) == (2, 2)
    assert regular.stats()["played"] == member.sign_in().stats["played"] == "1"


def test_a_groups_past_standings_stay(guest, member, prune_later):
    url, invite = start_group(member)
    guest.post(invite, nickname="Bo")
    play_daily(guest)
    before = standings(member, url, "all")
    prune_later()
    member.sign_in()
    assert standings(member, url, "all") == before == [(1, "Bo", 6), (2, "Ada", 0)]


def test_a_teachers_results_stay_and_so_does_a_sets_link(new_browser, member, prune_later):
    url, link = set_words(member, "santa")
    new_browser().play(link + "1/", "santa")
    _, unplayed = set_words(new_browser(), "horse")
    before = sheet(member, url)
    prune_later()
    member.sign_in()
    assert sheet(member, url) == before != []
    assert member.get(unplayed).status == 200


def test_a_challenge_that_was_taken_up_stays(guest, member, prune_later):
    link = guest.win("pearl").attribute("#share-text", "data-challenge-link")
    member.htmx(PEARL + "guess/?" + link.partition("?")[2], guess="pearl", row=0)
    prune_later()
    member.sign_in()
    assert "A friend 1/6" in member.get(PEARL).text("main")


@pytest.mark.parametrize(("others", "left"), [(3, 1), (4, 5)])
def test_how_everyone_did_stays(new_browser, member, prune_later, others, left):
    for browser in (member, *(new_browser() for _ in range(others))):
        play_daily(browser)
    prune_later()
    assert Round.objects.count() == left
