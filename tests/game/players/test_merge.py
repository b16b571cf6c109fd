import random

import pytest
from django.db import OperationalError

from game.models import Round
from game.players.models import Player
from tests.support.browsing import MISSES, url_of
from tests.support.records import check_every_record
from tests.support.saying import Said
from tests.support.together import answer_of

PEARL = url_of("pearl")


def test_signing_up_keeps_everything(guest, new_browser):
    guest.post("/preferences/", theme="dark")
    before = guest.win("cloud", misses=2).stats
    guest.play(PEARL, "eerie")
    guest.sign_up("Grace")
    page = new_browser().sign_in("grace")
    assert (page.stats, page.rows) == (before, ["eerie:02100"])
    assert page.attribute("html", "data-theme") == "dark"
    assert Player.objects.count() == 1


def test_a_word_played_on_both_sides_counts_once_and_the_earlier_wins(guest, member):
    guest.lose("pearl")
    member.win("pearl")
    member.win("cloud")
    guest.win("cloud", misses=3)
    guest.win("float")
    stats = guest.sign_in().stats
    assert [stats[name] for name in ("played", "won", "streak", "guesses-used")] == list("3228")
    assert Round.objects.count() == 5


def test_the_guests_open_round_stays_on_screen(guest, member):
    guest.play(PEARL, "eerie")
    member.play(PEARL, "fuzzy")
    member.play(url_of("cloud"), "crane")
    assert guest.sign_in().rows == ["eerie:02100"]
    assert guest.play(PEARL, "pearl").stats["played"] == "1"
    assert guest.get("/").rows == ["crane:20000"]
    assert ["fuzzy"] in [played["moves"] for played in guest.export()["rounds"]]


@pytest.mark.parametrize(
    ("own", "brought", "said"),
    [
        ([], [], []),
        ([], [PEARL], ["signed_in", Said("rounds_brought", count=1)]),
        (
            [PEARL, url_of("cloud")],
            [PEARL, "/antiwordle/play/7/"],
            ["signed_in", Said("rounds_brought", count=2), Said("rounds_shelved", count=1)],
        ),
    ],
)
def test_signing_in_says_what_was_brought(guest, member, own, brought, said):
    for browser, urls in ((member, own), (guest, brought)):
        for url in urls:
            browser.play(url, "fuzzy")
    guest.post("/play/new/")
    page = guest.sign_in()
    assert (page.says(said, "#message"), bool(page.text("#message"))) == (True, bool(said))
    assert page.says("rounds_shelved", "#message") == bool(own)


def test_signing_in_is_no_way_out_of_a_loss(guest, member):
    member.play(PEARL, *MISSES[:5])
    guest.play(PEARL, "eerie")
    guest.sign_in()
    assert len(guest.get(PEARL).rows) == 5


@pytest.mark.parametrize(
    ("action", "step"),
    [
        ("sign_in", "game.records.merging.settle"),
        ("sign_up", "game.records.merging.count_begun"),
    ],
)
def test_a_merge_that_fails_loses_nothing(guest, member, monkeypatch, action, step):
    def fail(*arguments):
        raise OperationalError

    guest.win("pearl")
    guest.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        assert getattr(guest, action)().status == 503
    assert getattr(guest, action)().stats["played"] == "1"
    assert guest.is_signed_in


def test_an_account_keeps_its_own_preferences(guest, member):
    member.post("/preferences/", theme="light")
    guest.post("/preferences/", theme="dark")
    assert guest.sign_in().attribute("html", "data-theme") == "light"


def test_daily_streaks_join_up(guest, member, clock):
    for browser in (member, guest, member):
        url = browser.get("/daily/").board_url
        browser.play(url, "?")
        browser.play(url, Round.objects.open().get().answer)
        clock.shift(24 * 3600)
    assert guest.sign_in().stats["daily-streak"] == "3"


def test_a_word_that_was_only_dealt_hides_no_round_in_play(guest, member):
    member.play(PEARL, "eerie")
    guest.post("/play/new/")
    assert guest.sign_in().rows == ["eerie:02100"]


def test_every_open_round_is_listed(member):
    urls = [PEARL, url_of("cloud"), "/antiwordle/play/7/"]
    for url in urls:
        member.play(url, "fuzzy")
    member.win("float")
    page = member.get("/rounds/open/")
    assert [link["href"] for link in page.all("main tbody a")] == urls[::-1]
    assert "pearl" not in page.html.lower()


@pytest.mark.parametrize("daily", ["/daily/", "/antiwordle/play/daily/"])
def test_an_open_daily_that_became_a_replay_is_listed_as_one(guest, member, daily):
    url = guest.get(daily).board_url
    member.post(url + "give-up/")
    guest.play(url, "fuzzy")
    assert guest.get("/rounds/open/").attribute("main tbody a", "href") == url
    guest.sign_in()
    listing = guest.get("/rounds/open/")
    assert "daily" not in listing.text("main tbody")
    page = guest.get(listing.attribute("main tbody a", "href"))
    assert (page.state, page.rows[0][:5]) == ("open", "fuzzy")


ACTIONS = ["win", "win", "give up", "miss", "again", "next day"]
BOARDS = ["/daily/", PEARL, "/antiwordle/play/daily/", "/antiwordle/play/7/"]


@pytest.mark.parametrize("way", ["sign in", "import"])
@pytest.mark.parametrize("seed", range(2))
def test_merged_statistics_equal_a_naive_count(new_browser, clock, way, seed):
    dice = random.Random(f"{way} {seed}")
    sides = account, guest = new_browser(), new_browser()
    account.sign_up("Ada")
    for _ in range(20):
        take_step(dice.choice(sides), dice.choice(ACTIONS), dice.choice(BOARDS), clock)
    guest.sign_in() if way == "sign in" else account.upload(guest.export())
    assert Round.objects.filter(counts=True).exists()
    check_every_record()


def take_step(browser, action, url, clock):
    clock.shift(24 * 3600 if action == "next day" else 20)
    board = browser.get(url).board_url
    if action in ("give up", "again"):
        browser.post(board + action.replace(" ", "-") + "/")
    elif action == "miss":
        browser.play(board, "fuzzy")
    elif action == "win":
        browser.play(board, answer_of(board))
