"""A room races from one address, polling as its pages do."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from tests.benchmarks.measuring import median_ms, p95_ms, report
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark
MISSES = ["xylyl", "crwth", "zoppo", "jujus", "kudzu"]
HTMX = {"HX-Request": "true"}


def poll_of(text):
    return unescape(re.search(r'id="poll" hx-get="(.*?)"', text)[1])


def race(player, url, number, sent, waits, delays):
    """A guess every four seconds or so, which is faster than people think."""
    dice, poll = random.Random(number), poll_of(player.get(url).text)
    due, row, seen = None, 0, {}
    ends = time.monotonic() + 32
    while time.monotonic() < ends:
        time.sleep(1)
        reply = player.get(poll, headers=HTMX)
        assert reply.status in (200, 204)
        if reply.headers.get("HX-Refresh"):
            page = player.get(url).text
            own, due = (
                re.search(r'data-own="(\d+)"', page)[1],
                time.monotonic() + dice.uniform(0, 4),
            )
            poll = poll_of(page)
        elif reply.status == 200:
            poll = poll_of(reply.text)
            for racer, tries in re.findall(
                r'data-racer="(\d+)".*?data-tries="(\d)"', reply.text, re.S
            ):
                if seen.get(racer, "0") != tries:
                    seen[racer] = tries
                    delays.append(time.monotonic() - sent[racer, tries])
        if due and due < time.monotonic() and row < len(MISSES):
            sent[own, str(row + 1)] = start = time.monotonic()
            assert player.post(url + "guess/", guess=MISSES[row], row=row).status == 200
            waits.append(time.monotonic() - start)
            row, due = row + 1, time.monotonic() + dice.uniform(2, 5)


@pytest.mark.parametrize("size", [35, 100])
def test_a_room_races(site, size):
    port = site.start().port
    players, sent, waits, delays = [Session(port) for _ in range(size)], {}, [], []
    url = players[0].post("/races/new/", htmx=False, nickname="Host").headers["Location"]
    for number, player in enumerate(players[1:]):
        assert player.post(url + "join/", htmx=False, nickname=f"Player {number}").status == 302
    with ThreadPoolExecutor(size) as pool:
        jobs = []
        for number, player in enumerate(players[1:]):
            jobs.append(pool.submit(race, player, url, number, sent, waits, delays))
            time.sleep(1 / size)
        players[0].post(url + "start/", htmx=False)
        for job in jobs:
            job.result()
    for player in players:
        player.connection.close()
    report(
        f"A race of {size}, with {len(waits)} guesses",
        guess_median_ms=median_ms(waits),
        guess_p95_ms=p95_ms(waits),
        seen_by_others_p95_ms=p95_ms(delays),
        seen_by_others_worst_ms=1000 * max(delays),
    )
