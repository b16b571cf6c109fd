"""What one player's large request costs them, and everyone else."""

import json
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from game import words
from game.transfer.reading import MAX_BYTES
from tests.benchmarks.measuring import median_ms, p95_ms, report
from tests.support.browsing import Browser
from tests.support.crowd import Bot
from tests.support.records import export_of
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark


def upload(port, data, expect=302):
    with Session(port) as player:
        player.connection.timeout = 300
        start = time.perf_counter()
        assert player.upload(data).status == expect
        seconds = time.perf_counter() - start
        if expect == 302:
            assert (
                f"Imported {data.count(b'started_at'):,} rounds." in player.get("/accounts/").text
            )
        return seconds


def guesses_during(port, jobs):
    """The waits of a player who guesses twenty times a second until the jobs are done."""
    bot = Bot(port)
    with bot.session, ThreadPoolExecutor(len(jobs)) as pool:
        bot.guess()
        running = [pool.submit(job) for job in jobs]
        while not all(job.done() for job in running):
            assert bot.guess() == 200
            time.sleep(0.05)
        assert bot.stored_moves() == bot.acknowledged
    return bot.seconds[1:], [job.result() for job in running]


@pytest.mark.parametrize("words_used", [3000, 1])
def test_an_imports_time_and_the_waits_beside_it(site, words_used):
    port, figures = site.start().port, {}
    for rounds in (500, 5000, 45_000):
        data = json.dumps(export_of(rounds, words_used), indent=1).encode()
        waits, (seconds,) = guesses_during(port, [lambda data=data: upload(port, data)])
        figures[f"ms_a_round_with_{rounds}"] = 1000 * seconds / rounds
    report(
        f"Importing rounds of {words_used} words",
        **figures,
        megabytes_in_the_largest=len(data) / 2**20,
        slowest_guess_meanwhile_ms=1000 * max(waits),
    )


FILES = {
    "an export": lambda: json.dumps(export_of(45_000), indent=1).encode(),
    "the most rounds that fit": lambda: json.dumps(
        export_of(62_000), separators=(",", ":")
    ).encode(),
    "empty lists": lambda: b"[" + b"[]," * (MAX_BYTES // 3 - 2) + b"[]]",
    "one long text": lambda: b'{"format": "' + b"x" * (MAX_BYTES - 20) + b'"}',
}


@pytest.mark.parametrize("name", FILES)
def test_the_memory_that_a_file_takes(site, name):
    server, data = site.start("--workers", 1, from_nothing=True), FILES[name]()
    before = server.peak_mb()
    seconds = upload(server.port, data, 302 if b"rounds" in data[:200] else 400)
    added = server.peak_mb() - before
    report(f"Importing {name}", megabytes=len(data) / 2**20, seconds=seconds, mb_added=added)


@pytest.mark.django_db(transaction=True)
def test_signing_in_to_a_long_history():
    """With a hash that takes no time, so that the merge is all that is measured."""
    seconds = {10: [], 10_000: []}
    for rounds in seconds:
        account = Browser(Client())
        account.sign_up(f"has{rounds}")
        account.upload(export_of(rounds))
    for turn in range(40):
        for rounds, taken in seconds.items():
            guest = Browser(Client())
            for number in (turn % 10 + 1, 3001 + turn):
                guest.win(words.series(5).answer(number))
            fields = {"username": f"has{rounds}", "password": "correct horse"}
            start = time.perf_counter()
            assert guest.client.post("/accounts/login/", fields).status_code == 302
            taken.append(time.perf_counter() - start)
            assert guest.get(f"/play/5/{3001 + turn}/").state == "won"
    few, many = map(median_ms, seconds.values())
    report("A sign-in", median_ms_with_10=few, median_ms_with_10000=many, ratio=many / few)


def test_a_classroom_opens_its_reviews_at_once(site):
    port = site.start().port
    openers = words.series(5).answers[100:]

    def pupil(number):
        player = Session(port)
        moves = [openers[number], openers[number + 40], "xylyl", words.series(5).answer(number)]
        for row, word in enumerate(moves):
            ending = player.post(f"/play/5/{number}/guess/", guess=word, row=row)

        def open_review():
            with player:
                start = time.perf_counter()
                link = re.search(r"/rounds/\d+/review/", ending.text)[0]
                while (reply := player.get(link)).status != 200:
                    time.sleep(int(reply.headers["Refresh"]))  # As a browser does.
                assert reply.text.count("data-skill=") == len(moves)
                return time.perf_counter() - start

        return open_review

    waits, reviews = guesses_during(port, [pupil(number) for number in range(1, 31)])
    report(
        "30 different reviews at once, on a cold cache",
        seconds_until_the_last=max(reviews),
        guess_median_ms=median_ms(waits),
        guess_p95_ms=p95_ms(waits),
    )


@pytest.mark.parametrize("size", [25_000, 100_000])
def test_the_memory_that_a_huge_list_takes(site, size):
    letters, dice = "".join(words.series(5).answers), random.Random(size)
    made_up = sorted({"".join(dice.choices(letters, k=5)) for _ in range(2 * size)})
    listed = site.folder.parent / "words.txt"
    listed.write_text("\n".join(dice.sample(made_up, size)))
    for name in ("DICTIONARY", "ANSWERS"):
        site.env[f"WORDGUESS_SOLVER_{name}"] = str(listed)
    server = site.start("--workers", 1, from_nothing=True)
    with Session(server.port) as player:
        for url in ("antiwordle/?rank=survival&rules=hard", "antiwordle/?rank=survival", "wordle/"):
            assert json.loads(player.get(f"/api/{url}").body)["suggestions"]
    report(f"{size:,} words as dictionary and answers", peak_mb=server.peak_mb())
