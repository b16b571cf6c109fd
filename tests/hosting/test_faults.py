import os
import random
import resource
import signal
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.browsing import url_of
from tests.support.crowd import Bot, statistics_agree
from tests.support.sites import Session, Site, on_postgresql, wait_until

pytestmark = pytest.mark.slow

PEARL = url_of("pearl")
KILLS = 2


@contextmanager
def playing(bots):
    stop = threading.Event()

    def play(bot):
        while not stop.is_set():
            if bot.guess() is None:
                stop.wait(0.02)

    threads = [threading.Thread(target=play, args=[bot]) for bot in bots]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


@pytest.mark.parametrize("victim", ["a worker", "the whole server"])
def test_every_acknowledged_move_survives_kill_9(site, victim):
    server, dice = site.start(), random.Random(9)
    bots = [Bot(server.port) for _ in range(6)]
    assert {bot.guess() for bot in bots} == {200}

    def moves():
        return sum(len(bot.acknowledged) for bot in bots)

    for _ in range(KILLS):
        wait_until(lambda server=server: len(server.worker_ids()) == 2)
        with playing(bots):
            target = moves() + dice.randint(3, 25)
            wait_until(lambda target=target: moves() >= target)
            if victim == "a worker":
                os.kill(dice.choice(server.worker_ids()), signal.SIGKILL)
            else:
                server.kill()
        server = server if victim == "a worker" else site.start()
        for bot in bots:
            bot.move_to(server.port)
            stored = bot.stored_moves()
            assert stored[: len(bot.acknowledged)] == bot.acknowledged
            assert len(stored) <= len(bot.acknowledged) + 1  # One reply may have been lost.
    for bot in bots:
        bot.session.connection.close()
    assert statistics_agree(site)


def check_outage_and_recovery(server, outage):
    with Session(server.port) as player:
        player.post(PEARL + "guess/", guess="eerie", row=0)
        with outage:
            reply = player.post(PEARL + "guess/", guess="crane", row=1)
            assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
            assert "can’t use its database" in reply.text
            page = player.post(PEARL + "guess/", htmx=False, guess="crane", row=1)
            assert page.status == 503
            assert 'name="guess" value="crane"' in page.text
            assert player.get("/healthz").status == 503
        assert player.post(PEARL + "guess/", guess="crane", row=1).status == 200
        assert player.moves(PEARL) == ["eerie", "crane"]
        assert player.get("/healthz").status == 200


@on_postgresql
def test_a_stopped_database(tmp_path, postgres):
    @contextmanager
    def stopped():
        postgres.stop()
        yield
        postgres.start()

    with Site(tmp_path / "data", postgres=False) as site:
        site.env["DATABASE_URL"] = postgres.url
        server = site.start()
        check_outage_and_recovery(server, stopped())
        assert "Traceback" in server.log.read_text()


@on_postgresql
def test_health_fails_when_postgresql_can_write_no_file(site):
    site.env["PGOPTIONS"] = "-c temp_file_limit=0"
    site.fill_in()
    with Session(site.launch().wait(health=503).port) as session:
        assert session.get("/").status == 200


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk(tmp_path):
    @contextmanager
    def full():
        """No file of the workers' may grow, which is how a full disk looks to them."""
        for worker in server.worker_ids():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (1024, resource.RLIM_INFINITY))
        yield
        for worker in server.worker_ids():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    with Site(tmp_path / "data", postgres=False) as site:
        server = site.start("--workers", 1)
        check_outage_and_recovery(server, full())
        with full(), Session(server.port) as player:
            assert player.upload(bytes(3 * 2**20)).status == 503


def test_more_connections_than_it_may_open_files(site):
    site.command[:0] = ["sh", "-c", 'ulimit -n 400 && exec "$@"', "sh"]
    server = site.start("--workers", 1)
    workers = server.worker_ids()
    with Session(server.port) as player, ExitStack() as idle:
        for _ in range(500):
            crowd = idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            crowd.sendall(b"GET /manifest.webmanifest HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert player.post(PEARL + "guess/", guess="crane", row=0).status == 200
    assert server.worker_ids() == workers


def test_sigterm_lets_a_request_in_flight_finish(site):
    server, body = site.start("--workers", 1), b"guess=crane&row=0"
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(
            f"POST {PEARL}guess/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\nExpect: 100-continue\r\n"
            f"Cookie: csrftoken={'a' * 32}\r\nX-CSRFToken: {'a' * 32}\r\n\r\n".encode()
        )
        assert b"100 Continue" in client.recv(100)
        server.process.terminate()
        wait_until(lambda: not is_listening(server.port))
        client.sendall(body)
        assert client.recv(100).startswith(b"HTTP/1.1 302")
    assert server.process.wait(30) == 0


def is_listening(port):
    with Session(port) as session:
        session.connection.timeout = 2
        try:
            return session.get("/healthz").status == 200
        except OSError:
            return False
