"""How everyone did on a daily."""

import pytest

from game.rounds import crowd
from game.words.lists import offensive
from tests.game.views.test_daily import DAY, TODAY, word_on
from tests.support.browsing import MISSES
from tests.support.together import answer_of, play_daily

DAILY, ANTI = f"/daily/5/{TODAY}/", f"/antiwordle/play/daily/{TODAY}/"


def everyone(browser, url=DAILY):
    return browser.get(browser.get(url).attribute("#end [hx-get$='everyone/']", "hx-get"))


def columns(page):
    return [int(column["data-value"]) for column in page.all("li")]


def test_it_appears_from_five_finishers_with_the_player_marked(guest, new_browser):
    play_daily(guest, misses=2)
    for misses in (1, 3, 6, 2):
        assert everyone(guest).status == 204
        play_daily(new_browser(), misses)
    page = everyone(guest)
    assert page.numbers("figcaption [data-code=better_than]") == [40, 5]
    assert (columns(page), page.text("[aria-current=true] b")) == ([0, 1, 2, 1, 0, 0, 1], "3")
    assert new_browser().get(page.response.wsgi_request.path).status == 404


def test_only_rounds_played_here_on_the_day_are_in_it(new_browser, clock):
    for _ in range(5):
        play_daily(guest := new_browser(), misses=1)
    new_browser().upload(guest.export())
    new_browser().play(DAILY, "fuzzy")
    play_daily(new_browser(), url="/daily/6/")
    guest.post(DAILY + "again/")
    guest.play(DAILY, word_on(TODAY))
    clock.shift(DAY)
    play_daily(late := new_browser(), url=DAILY)
    assert columns(everyone(late)) == [0, 5, 0, 0, 0, 0, 0]
    assert everyone(late).numbers("figcaption [data-code=others]") == [5]
    assert not everyone(late).all("[aria-current=true]")


def test_in_antiwordle_more_is_better_and_rules_are_kept_apart(guest, new_browser):
    guest.play(ANTI, "qophs", answer_of(ANTI))
    for rules in ("standard",) * 4 + ("hard",):
        (other := new_browser()).post("/preferences/", antiwordle_rules=rules)
        other.play(ANTI, answer_of(ANTI))
    assert everyone(guest, ANTI).numbers("figcaption [data-code=better_than]") == [80, 5]


def test_a_large_crowd_is_counted_once_and_added_to(guest, new_browser, monkeypatch, clock):
    monkeypatch.setattr(crowd, "_LARGE", 5)
    for _ in range(5):
        play_daily(last := new_browser())
    assert columns(everyone(last))[:2] == [5, 0]
    last.post("/accounts/delete-record/")
    play_daily(guest, misses=1)
    assert columns(everyone(guest))[:2] == [5, 1]
    clock.shift(300)
    assert columns(everyone(guest))[:2] == [4, 1]


@pytest.mark.parametrize("url", [DAILY, ANTI])
def test_the_review_lists_openers_that_three_played_and_none_offensive(new_browser, url):
    rude = min(word for word in offensive() if len(word) == 5)
    for opener in [MISSES[0]] * 3 + [MISSES[1]] * 2 + [rude] * 3:
        ending = (player := new_browser()).play(url, opener, answer_of(url))
    review = player.get(ending.attribute("#end [href$='/review/']", "href"))
    assert review.text("#openers tbody") == f"{MISSES[0]} 3"
