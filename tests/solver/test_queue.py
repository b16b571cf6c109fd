import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from filelock import FileLock

from solver.site import searches
from solver.site.queue import BusyError, SearchQueue
from tests.support.sites import wait_until


class Crowd:
    """Asks while the only core is taken, so that the queue sees everyone before it chooses."""

    def __init__(self, folder, monkeypatch, places=40):
        self.queue = SearchQueue(folder, cores=1, places=places, patience=60)
        self.core = FileLock(self.queue.core_files[0])
        self.core.acquire()
        self.threads, self.outcomes, self.served, self.clock = ThreadPoolExecutor(50), {}, [], 0
        monkeypatch.setattr(time, "thread_time", lambda: self.clock)

    def ask(self, asker, times=1, seconds=1):
        def search():
            self.served.append(asker)
            self.clock += seconds

        for _ in range(times):
            key = f"{asker}{len(self.outcomes)}"
            outcome = self.outcomes[key] = self.threads.submit(self.queue.run, key, search, asker)
            wait_until(lambda key=key, outcome=outcome: key in self.queue.pending or outcome.done())

    def serve(self):
        self.core.release()
        self.threads.shutdown()
        return "".join(self.served)

    def refused(self):
        return [key for key, outcome in self.outcomes.items() if outcome.exception()]


def test_addresses_get_equal_time_and_not_equal_turns(tmp_path, monkeypatch):
    crowd = Crowd(tmp_path, monkeypatch)
    crowd.ask("H", times=3, seconds=4)
    crowd.ask("l", times=8, seconds=1)
    assert crowd.serve() == "HllllHllllH"


def test_a_full_queue_makes_room_for_another_address(tmp_path, monkeypatch):
    crowd = Crowd(tmp_path, monkeypatch, places=4)
    crowd.ask("H", times=5)
    crowd.ask("l")
    assert (crowd.serve(), crowd.refused()) == ("HlHH", ["H3", "H4"])


def test_a_class_behind_one_address_is_all_served(tmp_path, monkeypatch):
    crowd = Crowd(tmp_path, monkeypatch)
    crowd.ask("c", times=30)
    crowd.ask("x", times=2)
    assert (crowd.serve(), crowd.refused()) == ("cxcx" + "c" * 28, [])
    assert not crowd.queue.pending


def test_a_worker_does_not_take_back_the_core_that_another_waits_for(tmp_path):
    busy, other = (SearchQueue(tmp_path, cores=1, places=9, patience=60) for _ in "ab")
    served, go, turnstile = [], Event(), FileLock(tmp_path / "solver-next.lock")

    def is_at_the_turnstile():
        try:
            with turnstile.acquire(blocking=False):
                return False
        except TimeoutError:
            return True

    with ThreadPoolExecutor(3) as threads:
        threads.submit(busy.run, "first", lambda: (served.append("first"), go.wait(60)))
        wait_until(lambda: served)
        threads.submit(busy.run, "second", lambda: served.append("second"))
        threads.submit(other.run, "other", lambda: served.append("other"))
        wait_until(lambda: len(busy.pending) == 2 and is_at_the_turnstile())
        go.set()
    assert served == ["first", "other", "second"]


def test_a_search_that_fails_frees_its_place(tmp_path):
    queue = SearchQueue(tmp_path, cores=1, places=1, patience=60)
    with pytest.raises(ZeroDivisionError):
        queue.run("bad", lambda: 1 / 0)
    assert queue.run("good", lambda: "advice") == "advice"


def test_the_site_queues_by_network(guest, monkeypatch):
    askers = []

    def refuse(key, search, asker):
        askers.append(asker)
        raise BusyError

    monkeypatch.setattr(searches.QUEUE, "run", refuse)
    for address in ("2001:db8::1", "2001:db8::2", "192.0.2.7"):
        guest.client.get("/api/wordle/", {"row": "slate:00100"}, REMOTE_ADDR=address)
    assert askers == ["2001:db8::", "2001:db8::", "192.0.2.7"]
