"""Shares the processors between searches and everything else that the site does."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from operator import methodcaller
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout

from game.errors import TooManyError
from game.sentences import Sentence

logger = logging.getLogger(__name__)
T = TypeVar("T")
_POLL = 0.004


class BusyError(TooManyError):
    def __init__(self) -> None:
        # Another asker's thread may make it, so it is worded only when it is shown.
        super().__init__(
            Sentence("busy", "The solver is busy with other people’s words. Try again shortly."), 2
        )


class _Job(NamedTuple):
    key: str
    search: Callable[[], Any]
    asker: str


class SearchQueue:
    """One worker's searches. Requests for the same search share it.

    The next is the oldest of the asker who has had the least time. So askers get equal time while
    they compete, and one who is alone, such as a class behind one address, gets all of it.
    """

    def __init__(self, folder: Path, *, cores: int, places: int, patience: float) -> None:
        # File locks are shared by the workers, and the system frees those of one that dies.
        self.core_files = [folder / f"solver-{core}.lock" for core in range(cores)]
        self._turnstile_file = folder / "solver-next.lock"
        self.places, self.patience = places, patience
        self.pending: dict[str, Future[Any]] = {}
        self._waiting: list[_Job] = []
        # Seconds of searching, by asker. A newcomer starts level with the last one served.
        self._spent: dict[str, float] = {}
        self._level = 0.0
        self.changing = threading.Lock()
        # The allocator keeps freed memory for each thread that has searched, so few threads do.
        self.searchers = ThreadPoolExecutor(cores)

    def run(self, key: str, search: Callable[[], T], asker: str = "") -> T:
        """Waits `patience` seconds. The search goes on after that, for whoever asks again."""
        with self.changing:
            if key not in self.pending:
                self._admit(_Job(key, search, asker))
            outcome: Future[T] = self.pending[key]
        try:
            return outcome.result(self.patience)
        except TimeoutError:
            raise BusyError from None

    def _admit(self, job: _Job) -> None:
        if len(self.pending) < self.places:
            self.searchers.submit(self._take_a_turn)
        else:
            self._make_room_for(job.asker)
        self._spent[job.asker] = max(self._spent.get(job.asker, 0), self._level)
        self._waiting.append(job)
        self.pending[job.key] = Future()

    def _make_room_for(self, asker: str) -> None:
        """Whoever has the most waiting loses their newest, if that evens things out."""
        counts = Counter(job.asker for job in self._waiting)
        newest = max(reversed(self._waiting), key=lambda job: counts[job.asker], default=None)
        if newest is None or counts[newest.asker] <= counts[asker] + 1:
            raise BusyError
        self._turn_away(newest)

    def _turn_away(self, job: _Job) -> None:
        self._waiting.remove(job)
        self._leave(job).set_exception(BusyError())

    def _leave(self, job: _Job) -> Future[Any]:
        outcome = self.pending.pop(job.key)
        waiting = {job.asker for job in self._waiting}
        self._spent = {
            asker: spent
            for asker, spent in self._spent.items()
            if asker in waiting or (self.pending and spent > self._level)
        }
        return outcome

    def _take_a_turn(self) -> None:
        """There is one turn for each waiting search. Whose it is, is decided when it comes."""
        try:
            core = self._take_a_core()
        except OSError as error:
            if not isinstance(error, Timeout):
                logger.exception("Couldn't lock a file for a search")
            with self.changing:
                self._turn_away(max(self._waiting, key=lambda job: self._spent[job.asker]))
            return
        with self.changing:
            job = min(self._waiting, key=lambda job: self._spent[job.asker])
            self._waiting.remove(job)
            self._level = level = self._spent[job.asker]
        start = time.thread_time()
        try:
            settle = methodcaller("set_result", job.search())
        except Exception as error:
            settle = methodcaller("set_exception", error)
        core.release()
        with self.changing:
            self._spent[job.asker] = self._spent.get(job.asker, level) + time.thread_time() - start
            settle(self._leave(job))

    def _take_a_core(self) -> FileLock:
        """Through a turnstile, so that a worker can't take back a core that another waits for."""
        cores = [FileLock(path) for path in self.core_files]
        deadline = time.monotonic() + self.patience
        with FileLock(self._turnstile_file).acquire(self.patience, poll_interval=_POLL):
            while time.monotonic() < deadline:
                for core in cores:
                    with suppress(Timeout):
                        core.acquire(blocking=False)
                        return core
                time.sleep(_POLL)
        raise Timeout(str(self.core_files[0]))
