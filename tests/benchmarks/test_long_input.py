"""What the longest texts cost their sender, and everyone else."""

import io
import json
import socket
import time
import tracemalloc
from contextlib import ExitStack, suppress
from functools import cache, partial
from urllib.parse import urlencode

import pytest

from game.errors import RefusedError
from game.transfer.reading import read_file
from tests.benchmarks.measuring import p95_ms, report
from tests.benchmarks.test_big_jobs import guesses_during
from tests.support import inputs
from tests.support.inputs import RUNS, run_of
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark

TEXTS = ("words", "grid", "guesses", "answer", "number")
# Costly by their number of fields, or by design, and not by any one text.
CROWDED = [
    ("get", "/antiwordle/", {"row": ["a"] * 500, "rejected": [*map(str, range(300))]}),
    ("get", "/antiwordle/", {"row": ["jumpy:01100"] * 60, "rejected": [*map(str, range(100))]}),
    (
        "post",
        "/accounts/signup/",
        {"username": "Bo", "password1": "correct horse", "password2": "correct horse"},
    ),
]


def seconds_of(job, times=3):
    def once():
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return min(once() for _ in range(times))


def megabytes_of(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def growth(title, job, longest):
    """Four times the text takes 4 times as much if it is linear, and 16 if it is quadratic."""
    quarter, whole = partial(job, longest // 4), partial(job, longest)
    report(
        title,
        ms_at_its_limit=1000 * seconds_of(whole),
        time_over_a_quarters=seconds_of(whole, 5) / seconds_of(quarter, 5),
        mb_at_its_limit=megabytes_of(whole),
        memory_over_a_quarters=megabytes_of(whole) / megabytes_of(quarter),
    )


@pytest.mark.parametrize("read", inputs.readers(), ids=lambda read: read.__name__)
def test_a_readers_growth_on_its_slowest_run(read):
    def job(piece, length):
        with suppress(read.refusal):
            read(run_of(piece, length))

    slowest = max(RUNS, key=lambda piece: seconds_of(partial(job, piece, read.longest)))
    growth(f"{read.__name__}, on {slowest!a}", partial(job, slowest), read.longest)


def test_an_exports_growth_with_one_long_text():
    @cache
    def file_of(length):
        return json.dumps({"word_sets": [{"words": [run_of("ab ", length)]}]}).encode()

    def job(length):
        with pytest.raises(RefusedError):
            read_file(io.BytesIO(file_of(length)))

    growth("An export with one long word", job, 2**24)


def test_guesses_beside_the_slowest_requests(guest, site, caplog):
    """Every field gets every run, at the readers' limits and the request's own."""
    caplog.set_level("ERROR", "axes")
    timed = []
    for field in inputs.fields(guest, inputs.addresses(guest)):
        if field.name == "player":  # The same check reads it for every view.
            continue
        sizes = {read.longest for read in inputs.readers()} if field.name in TEXTS else set()
        costs = [
            (seconds_of(partial(field.send, guest, run_of(piece, length)), 1), piece, length)
            for piece in RUNS
            for length in {min(size, field.longest(piece)) for size in {*sizes, 10**6}}
        ]
        timed.append((*max(costs), field))
    *_, (_, piece, length, field) = timed = sorted(timed, key=lambda entry: entry[0])
    growth(
        f"The slowest: {field.name} at {field.url}",
        lambda n: field.send(guest, run_of(piece, n)),
        length,
    )

    port = site.start("--workers", 1).port
    alone, _ = guesses_during(port, [lambda: time.sleep(4)])
    requests = [
        (field.method, field.url, field.others | {field.name: run_of(piece, length)})
        for _, piece, length, field in timed[-6:]
    ]
    added = [
        p95_ms(guesses_during(port, [partial(repeat, port, *sent)])[0]) - p95_ms(alone)
        for sent in requests + CROWDED
    ]
    report(
        f"{len(timed)} fields; a guess's 95th percentile, in the worker that repeats one request",
        ms_alone=p95_ms(alone),
        **{
            f"ms_added_by_{number}._{url}_{list(data)[-1]}": ms
            for number, ((_, url, data), ms) in enumerate(
                zip(requests + CROWDED, added, strict=True), 1
            )
        },
    )


def repeat(port, method, url, data):
    with Session(port) as sender:
        until = time.monotonic() + 4
        while time.monotonic() < until:
            if method == "get":
                reply = sender.get(f"{url}?{urlencode(data, doseq=True)}")
            else:
                reply = sender.post(url, htmx=False, **data)
            assert reply.status < 500
            assert reply.status not in (413, 414)


def test_guesses_beside_clients_that_never_hang_up(site):
    port = site.start("--workers", 1).port

    def linger():
        with ExitStack() as kept:
            for _ in range(10):
                client = kept.enter_context(socket.create_connection(("127.0.0.1", port)))
                client.sendall(b"GET /manifest.webmanifest HTTP/1.0\r\nHost: localhost\r\n\r\n")
                assert b" 200 " in client.recv(100)
                time.sleep(0.3)

    report("Beside ten that linger", slowest_guess_ms=1000 * max(guesses_during(port, [linger])[0]))
