"""Real rounds over HTTP on loopback. The players share the machine's cores with the server."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.rules.scoring import Guess, score
from game.words.lists import dictionary
from game.words.series import series_of
from solver.engine.strategy import write_row
from tests.benchmarks.measuring import median_ms, p95_ms, report
from tests.support.crowd import Bot, statistics_agree
from tests.support.sites import Session, Site

pytestmark = pytest.mark.benchmark

PLAYERS, GUESSES_EACH = 200, 40


def check_and_close(bots):
    for bot in bots:
        with bot.session:
            assert bot.stored_moves() == bot.acknowledged


def test_two_hundred_players_at_once(site):
    port = site.start().port
    bots, barrier = [Bot(port) for _ in range(PLAYERS)], threading.Barrier(PLAYERS)

    def play(bot):
        barrier.wait()
        return Counter(bot.guess() for _ in range(GUESSES_EACH))

    start = time.perf_counter()
    with ThreadPoolExecutor(PLAYERS) as pool:
        statuses = sum(pool.map(play, bots), Counter())
    seconds = time.perf_counter() - start
    waits = [wait for bot in bots for wait in bot.seconds]
    report(
        f"{PLAYERS} players, with no pause between guesses",
        guesses=statuses[200],
        failed_requests=statuses.total() - statuses[200],
        guesses_a_second=statuses[200] / seconds,
        median_ms=median_ms(waits),
        p95_ms=p95_ms(waits),
    )
    assert set(statuses) == {200}
    check_and_close(bots)
    assert statistics_agree(site)


def test_guesses_while_the_solvers_are_flooded(site):
    server, stop = site.start(), threading.Event()
    answers = series_of(5).answers
    # Poor openers that are in no book, so every search is long and new.
    openers = iter([word for word in sorted(dictionary()) if len(word) == 5 > len(set(word))])

    def ask(client):
        statuses = Counter()
        with Session(server.port) as session:
            for turn in itertools.takewhile(lambda _: not stop.is_set(), range(20_000)):
                opener = next(openers, answers[turn % len(answers)])
                row = write_row(Guess(opener, score(opener, answers[client])))
                solver = "antiwordle/?rank=survival&" if client % 2 else "wordle/?"
                statuses[session.get(f"/api/{solver}row={row}").status] += 1
        return statuses

    bots = [Bot(server.port) for _ in range(8)]
    with ThreadPoolExecutor(16) as pool:
        asking = [pool.submit(ask, client) for client in range(16)]
        try:
            time.sleep(1)
            played = Counter(bot.guess() for _ in range(80) for bot in bots)
        finally:
            stop.set()
    asked = sum((future.result() for future in asking), Counter())
    waits = [wait for bot in bots for wait in bot.seconds]
    report(
        "Guesses while 16 clients ask for uncached advice",
        median_ms=median_ms(waits),
        p95_ms=p95_ms(waits),
        advice_given=asked[200],
        advice_refused=asked[429],
    )
    assert set(played) == {200}
    assert set(asked) <= {200, 429}
    check_and_close(bots)


FILL = """
from django.db import connection
from game.stats.models import Player
Player.objects.bulk_create(Player() for _ in range({rounds} // 100))
connection.cursor().execute('''
    INSERT INTO game_round (player_id, length, number, attempt, moves, state, counts, hard, token,
        challenge, started_at, updated_at, finished_at)
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100)
    SELECT id, 5, n, 1, '["crwth", "phpht"]', 'lost', true, false, id || '-' || n,
        '', created_at, created_at, created_at
    FROM stats_player, numbers
''')
connection.cursor().execute("ANALYZE")
"""


def test_a_guess_among_a_million_rounds(tmp_path):
    with Site(tmp_path / "small") as small, Site(tmp_path / "large") as large:
        for site, rounds in ((small, 1000), (large, 1_000_000)):
            site.run("migrate")
            site.python(FILL.format(rounds=rounds))
        bots = [Bot(site.start().port) for site in (small, large)]
        assert {bot.guess() for _ in range(800) for bot in bots} == {200}
        few, many = (median_ms(bot.seconds) for bot in bots)
        report(
            "A guess over HTTP",
            median_ms_with_1000_rounds=few,
            median_ms_with_1000000_rounds=many,
            ratio=many / few,
        )
        check_and_close(bots)
