"""What one player's large request costs them, and everyone else."""

import json
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.test import Client

from game.words.series import series_of
from tests.benchmarks.measuring import guesses_during, median_ms, report
from tests.support.browsing import Browser
from tests.support.records import export_of
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark


def upload(port, data, expect=302):
    with Session(port) as player:
        player.connection.timeout = 900
        start = time.perf_counter()
        assert player.upload(data).status == expect
        seconds = time.perf_counter() - start
        if expect == 302:
            assert (
                f"Imported {data.count(b'started_at'):,} rounds." in player.get("/accounts/").text
            )
        return seconds


@pytest.mark.parametrize("words_used", [3000, 1])
def test_an_imports_time_and_the_waits_beside_it(site, words_used):
    port, figures = site.start().port, {}
    for rounds in (500, 5000, 100_000):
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
    "100,000 rounds": lambda: json.dumps(export_of(100_000), indent=1).encode(),
    "empty lists": lambda: b'{"a": [' + b"[]," * 2**23 + b"[]]}",
    "one long text": lambda: b'{"format": "' + b"x" * 2**26 + b'"}',
}


@pytest.mark.parametrize("name", FILES)
def test_the_memory_that_a_file_takes(site, name):
    server, data = site.start("--workers", 1, from_nothing=True), FILES[name]()
    figures = {"megabytes": len(data) / 2**20, "peak_mb_before": server.peak_mb()}
    with Session(server.port) as player:
        player.connection.timeout = 900
        assert player.upload(data).status == (302 if "rounds" in name else 400)
        assert len(player.export()["rounds"]) == data.count(b"started_at")
    report(f"Importing {name}, and exporting", **figures, peak_mb=server.peak_mb())


def test_a_class_signs_in_at_once(site):
    def sign_in(number):
        with Session(server.port) as pupil:
            return pupil.sign_in(f"pupil{number}").status

    def megabytes():
        """Shared pages count once."""
        ids = [server.process.pid, *workers]
        sizes = (
            re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text()) for pid in ids
        )
        return sum(int(size[1]) for size in sizes) / 1024

    server = site.start()
    for number in range(30):
        with Session(server.port) as pupil:
            pupil.sign_up(f"pupil{number}")
    workers, peak, start = server.worker_ids(), 0, time.perf_counter()
    with ThreadPoolExecutor(30) as pool:
        running = [pool.submit(sign_in, number) for number in range(30)]
        while not all(job.done() for job in running):
            peak = max(peak, megabytes())
            time.sleep(0.02)
    assert {job.result() for job in running} == {302}
    report("30 sign-ins at once", seconds=time.perf_counter() - start, peak_mb_in_all=peak)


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
                guest.win(series_of(5).answer(number))
            fields = {"username": f"has{rounds}", "password": "correct horse"}
            start = time.perf_counter()
            assert guest.client.post("/accounts/login/", fields).status_code == 302
            taken.append(time.perf_counter() - start)
            assert guest.get(f"/play/5/{3001 + turn}/").state == "won"
    few, many = map(median_ms, seconds.values())
    report("A sign-in", median_ms_with_10=few, median_ms_with_10000=many, ratio=many / few)


@pytest.mark.parametrize("size", [25_000, 100_000])
def test_the_memory_that_a_huge_list_takes(site, size):
    letters, dice = "".join(series_of(5).answers), random.Random(size)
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
