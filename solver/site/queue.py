"""Shares the processors between searches and everything else that the site does."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from game.web.limits import TooManyError

T = TypeVar("T")


class BusyError(TooManyError):
    def __init__(self) -> None:
        super().__init__("The solver is busy with other people’s words. Try again shortly.", 2)


class SearchQueue:
    """One worker's searches, in order of asking. Requests for the same search share it."""

    def __init__(self, folder: Path, *, cores: int, places: int, patience: float) -> None:
        # File locks are shared by the workers, and the system frees those of one that dies.
        self.core_files = [folder / f"solver-{core}.lock" for core in range(cores)]
        self.places, self.patience = places, patience
        self.pending: dict[str, Future[Any]] = {}
        self.changing = threading.Lock()
        # The allocator keeps freed memory for each thread that has searched, so few threads do.
        self.searchers = ThreadPoolExecutor(cores)

    def run(self, key: str, search: Callable[[], T]) -> T:
        """Waits `patience` seconds. The search goes on after that, for whoever asks again."""
        with self.changing:
            if key not in self.pending:
                if len(self.pending) >= self.places:
                    raise BusyError
                self.pending[key] = self.searchers.submit(self._on_a_core, key, search)
            outcome: Future[T] = self.pending[key]
        try:
            return outcome.result(self.patience)
        except TimeoutError:
            raise BusyError from None

    def _on_a_core(self, key: str, search: Callable[[], T]) -> T:
        try:
            core = self._take_a_core()
            try:
                return search()
            finally:
                core.release()
        finally:
            with self.changing:
                del self.pending[key]

    def _take_a_core(self) -> FileLock:
        cores = [FileLock(path) for path in self.core_files]
        deadline = time.monotonic() + self.patience
        while time.monotonic() < deadline:
            for core in cores:
                with suppress(Timeout):
                    core.acquire(blocking=False)
                    return core
            time.sleep(0.02)
        raise BusyError
