import pytest
from django.http import HttpResponse
from django.urls import path

from game.words.series import series_of
from tests.benchmarks.measuring import Caller, median_ms, report
from tests.browser.helpers import bytes_loaded, layout_shift, play, settle
from tests.support.browsing import url_of
from tests.support.chromium import PHONE
from tests.support.crowd import Bot
from tests.support.sites import Session
from wordguess import urls

pytestmark = pytest.mark.benchmark
urlpatterns = [path("empty/", lambda request: HttpResponse()), *urls.urlpatterns]

RARE_WORDS = ["crwth", "phpht", "xylyl", "jugum", "kudzu"]


@pytest.mark.urls(__name__)
@pytest.mark.django_db(transaction=True)
def test_a_guess_beside_an_empty_view(client):
    client.post("/play/new/")
    caller = Caller(client)
    guesses, endings, empties = [], [], []
    for number in range(1, 301):
        url = f"/play/5/{number}/guess/"
        misses = RARE_WORDS[: 1 + number % 5]
        for row, word in enumerate(misses):
            guesses.append(caller.seconds(url, guess=word, row=row))
            empties.append(caller.seconds("/empty/"))
        endings.append(caller.seconds(url, guess=series_of(5).answer(number), row=len(misses)))
        assert 'data-state="won"' in caller.text
    report(
        "A guess, in process",
        median_ms=median_ms(guesses),
        empty_view_median_ms=median_ms(empties),
        ratio=median_ms(guesses) / median_ms(empties),
        median_ms_when_it_ends_the_round=median_ms(endings),
        ending_over_ordinary=median_ms(endings) / median_ms(guesses),
    )


def test_bytes_and_layout_shift(open_page, server):
    page = open_page(url_of("pearl"), **PHONE)
    page.wait_for_load_state("networkidle")
    first_visit = bytes_loaded(page)
    play(page, "crane", "eerie")
    settle(page)
    shift = layout_shift(page)
    sizes = []
    with Session(server.port) as player:
        for row, word in enumerate([*RARE_WORDS, "pearl"]):
            url, headers = url_of("pearl") + "guess/", {"Accept-Encoding": "gzip"}
            reply = player.post(url, headers=headers, guess=word, row=row)
            assert reply.status == 200
            sizes.append(len(reply.body))
    report(
        "Compressed bytes",
        first_visit_with_headers=first_visit,
        largest_guess=max(sizes[:-1]),
        guess_that_ends_the_round=sizes[-1],
        layout_shift_in_thousandths=1000.0 * shift,
    )


def test_a_guess_beside_the_last_releases(then_and_now):
    bots = [Bot(site.start("--workers", 1, from_nothing=True).port) for site in then_and_now]
    assert {bot.guess() for _ in range(2400) for bot in bots} == {200}
    for bot in bots:
        with bot.session:
            assert bot.stored_moves() == bot.acknowledged
    before, after = (median_ms(bot.seconds) for bot in bots)
    ended_before, ended_after = (median_ms(bot.seconds[3::4]) for bot in bots)
    report(
        "A guess over HTTP, in turns with the last release",
        median_ms_then=before,
        median_ms_now=after,
        ratio=after / before,
        ratio_when_it_ends_the_round=ended_after / ended_before,
    )
