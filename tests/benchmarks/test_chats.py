import io
import random
import re
import time
from functools import partial
from html import unescape

import pytest

from game.pasted.chats import read_chat_file
from tests.benchmarks.measuring import guesses_during, report
from tests.benchmarks.test_long_input import megabytes_of, seconds_of
from tests.support.sites import Session
from tests.support.times import chat_of, result, zipped

pytestmark = pytest.mark.benchmark


def chat_with(lines):
    """Twenty people's results each day, among three times as many other messages."""
    dice, messages, count = random.Random(lines), [], 0
    while count < lines:
        day, person = divmod(len(messages) // 4, 20)
        shared = result(day, dice.randint(2, 7), opener=dice.randrange(6))
        remarks = ["That was a tricky one, I nearly didn’t get it 😅"] * 3
        messages += [(f"Person {person}", text) for text in (shared, *remarks)]
        count += shared.count("\n") + 4
    return chat_of(*messages).encode(), len(messages) // 4


def test_reading_a_chat():
    figures = {}
    for lines in (50_000, 200_000):
        data, results = chat_with(lines)
        assert len(read_chat_file(io.BytesIO(data)).finds) == results
        job = lambda data=data: read_chat_file(io.BytesIO(data))  # noqa: E731
        figures[lines] = seconds_of(job), megabytes_of(job)
    (quarter, _), (seconds, megabytes) = figures.values()
    report("200,000 lines", seconds=seconds, megabytes=megabytes, over_a_quarter=seconds / quarter)


def test_guesses_beside_a_chat_from_upload_to_standings(site):
    server, (data, results) = site.start("--workers", 1), chat_with(200_000)

    def add(owner, url):
        start = time.perf_counter()
        page = owner.upload(zipped({"_chat.txt": data}), url + "results/").text
        read = time.perf_counter()
        fields = {f"sender-{n}-seat": "new" for n in range(20)}
        fields |= {f"sender-{n}-nickname": f"Person {n}" for n in range(20)}
        fields["results"] = unescape(re.search(r'name="results" value="(.*?)"', page)[1])
        assert owner.post(url + "results/senders/", htmx=False, all="copy", **fields).status == 302
        assert f"New results: {results:,}." in owner.get(url + "?period=all").text
        return read - start, time.perf_counter() - read

    with Session(server.port) as owner:
        owner.connection.timeout = 120
        made = owner.post("/groups/new/", htmx=False, name="Us", nickname="Ada", game="times")
        job = partial(add, owner, made.headers["Location"])
        waits, ((reading, storing),) = guesses_during(server.port, [job])
    report(
        f"A chat of 200,000 lines and {results:,} results",
        seconds_to_its_senders=reading,
        seconds_to_its_standings=storing,
        slowest_guess_meanwhile_ms=1000 * max(waits),
    )
