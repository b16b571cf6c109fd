"""The waits for advice and reviews, over HTTP, beside the last release's."""

import json
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from game.words.series import series_of
from tests.benchmarks.measuring import guesses_during, median_ms, p95_ms, report
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark

BLANK_OPENERS = ["fuzzy", "mummy", "vivid", "kayak", "puppy"]
# Guesses that tell little leave the review its longest searches.
POOR_GUESSES = {
    4: "jazz fizz buzz juju fuzz yuck",
    5: "fuzzy jujus vivid puppy xylyl mummy",
    6: "pizazz jujube muumuu huzzah bubbly giggly",
}
GAMES = {
    "Antiwordle": [f"antiwordle/?rank=survival&rules={r}" for r in ("standard", "lenient", "hard")],
    "Wordle": ["wordle/?hard=off", "wordle/?hard=on"],
}
WORDLE_PAGES = ["how-to-play/?", "wordle-solver/?hard=on&", "wordle-solver/?pool=game&"]


def seconds_for(player, url):
    start = time.perf_counter()
    assert player.get(url).status == 200
    return time.perf_counter() - start


def one_worker(site):
    return site.start("--workers", 1, from_nothing=True)


def review_link(player, length, number, moves):
    for row, word in enumerate(moves):
        ending = player.post(f"/play/{length}/{number}/guess/", guess=word, row=row)
    return re.search(r"/rounds/\d+/review/", ending.text)[0]


@pytest.mark.parametrize("game", GAMES)
def test_advice_after_an_all_grey_opener(then_and_now, game):
    waits = {(query, site): [] for query, site in product(GAMES[game], then_and_now)}
    ports = {site: one_worker(site).port for site in then_and_now}
    for _, word, (query, site) in product(range(5), BLANK_OPENERS, waits):
        shutil.rmtree(site.folder / "cache", ignore_errors=True)
        with Session(ports[site]) as player:
            url = f"/api/{query}&pool=common&row={word}:00000"
            waits[query, site].append(seconds_for(player, url))
    for queries in (*([query] for query in GAMES[game]), GAMES[game]):
        before, after = (
            median_ms([wait for query in queries for wait in waits[query, site]])
            for site in then_and_now
        )
        title = f"Uncached advice: {queries[0] if len(queries) == 1 else game}"
        report(title, median_ms_then=before, median_ms_now=after, times_as_fast=before / after)


def test_start_up_reviews_and_memory(then_and_now):
    slowest = []
    for site in then_and_now:
        start = time.perf_counter()
        server = one_worker(site)
        ready, reviews = time.perf_counter() - start, []
        with Session(server.port) as player:
            for query, word in product(GAMES["Antiwordle"], ("fuzzy", "crane", "xylyl")):
                seconds_for(player, f"/api/{query}&row={word}:00000")
            antiwordle_mb = server.peak_mb()
            for length, misses in POOR_GUESSES.items():
                for number in range(1, 6):
                    link = review_link(player, length, number, misses.split())
                    reviews.append(seconds_for(player, link))
                for page in WORDLE_PAGES:
                    row = f"{misses.split()[0]}:{'0' * length}"
                    seconds_for(player, f"/{page}length={length}&row={row}")
        slowest.append(max(reviews))
        report(
            f"One worker, from an empty data folder, {site.folder.name}",
            seconds_until_ready=ready,
            slowest_review_ms=1000 * max(reviews),
            peak_mb_after_antiwordle=antiwordle_mb,
            peak_mb_after_everything=server.peak_mb(),
        )
    report("The slowest review", times_as_fast=slowest[0] / slowest[1])


def pupil(port, number):
    """Plays a round, and returns the job of opening its review."""
    player, series = Session(port), series_of(5)
    moves = [*series.answers[100 + number :: 40][:2], "xylyl", series.answer(number)]
    link = review_link(player, 5, number, moves)

    def open_review():
        with player:
            start = time.perf_counter()
            while (reply := player.get(link)).status != 200:
                time.sleep(int(reply.headers["Refresh"]))  # As a browser does.
            assert reply.text.count("data-skill=") == len(moves)
            return time.perf_counter() - start

    return open_review


def test_a_classroom_opens_its_reviews_at_once(then_and_now):
    lasts = []
    for site in then_and_now:
        port = site.start(from_nothing=True).port
        waits, reviews = guesses_during(port, [pupil(port, number) for number in range(1, 31)])
        lasts.append(max(reviews))
        report(
            f"30 different reviews at once, on a cold cache, {site.folder.name}",
            seconds_until_the_last=max(reviews),
            guess_median_ms=median_ms(waits),
            guess_p95_ms=p95_ms(waits),
        )
    report("The last of the 30", times_as_fast=lasts[0] / lasts[1])


def test_advice_beside_an_address_that_floods_the_queue(site):
    site.env["WORDGUESS_PROXIES"] = "1"
    port, answers = site.start().port, series_of(6).answers

    def ask(address, url):
        with Session(port) as player:
            start = time.perf_counter()
            reply = player.get(url, headers={"X-Forwarded-For": address})
        return reply.status, time.perf_counter() - start

    flood, other = [], []
    with ThreadPoolExecutor(100) as pool:
        for turn in range(240):
            guesses = ",".join(answers[turn::300][:6])
            flood.append(pool.submit(ask, "192.0.2.1", f"/api/review/?guesses={guesses}"))
            if turn % 12 == 11:
                url = f"/api/wordle/?row={series_of(5).answer(turn)}:00000"
                other.append(pool.submit(ask, "192.0.2.2", url))
            time.sleep(1 / 12)
    statuses, waits = zip(*(job.result() for job in other), strict=True)
    flood_statuses = [job.result()[0] for job in flood]
    assert set(flood_statuses) <= {200, 429}
    report(
        "One address opens twelve new six-letter reviews a second, and another asks for advice",
        reviews_served=flood_statuses.count(200),
        reviews_refused=flood_statuses.count(429),
        advice_served=statuses.count(200),
        advice_refused=statuses.count(429),
        advice_median_ms=median_ms(waits),
    )
    assert set(statuses) == {200}


def test_the_solve_commands_start(site):
    waits = []
    for solver, row in [("antiwordle", "fuzzy:00000"), ("wordle", "fuzzy:00000")] * 5:
        start = time.perf_counter()
        assert json.loads(site.run("solve", solver, row, "--json").stdout)["pick"]
        waits.append(time.perf_counter() - start)
    report("`wordguess solve` after an all-grey FUZZY", median_ms=median_ms(waits))
