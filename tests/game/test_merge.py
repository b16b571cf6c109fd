import pytest
from django.db import OperationalError

from game.models import Round
from game.stats.models import Player
from tests.support.browsing import MISSES, url_of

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


def test_signing_in_is_no_way_out_of_a_loss(guest, member):
    member.play(PEARL, *MISSES[:5])
    guest.play(PEARL, "eerie")
    guest.sign_in()
    assert len(guest.get(PEARL).rows) == 5


@pytest.mark.parametrize(
    ("action", "step"),
    [("sign_in", "game.merging.settle"), ("sign_up", "wordguess.accounts.signals._hold_key")],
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
