"""Shares the processors between searches and everything else that the site does."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from game.limits import TooManyError

T = TypeVar("T")


class BusyError(TooManyError):
    def __init__(self) -> None:
        super().__init__("The solver is busy with other people’s words. Try again shortly.", 2)


class SearchQueue:
    """One worker's searches: up to `places` of them wait, `patience` seconds each, for a core."""

    def __init__(self, folder: Path, *, cores: int, places: int, patience: float) -> None:
        # File locks are shared by the workers, and the system frees those of one that dies.
        self.core_files = [folder / f"solver-{core}.lock" for core in range(cores)]
        self.places = threading.BoundedSemaphore(places)
        self.patience = patience
        # The allocator keeps freed memory for each thread that has searched, so few threads do.
        self.searchers = ThreadPoolExecutor(cores)

    def run(self, search: Callable[[], T]) -> T:
        if not self.places.acquire(blocking=False):
            raise BusyError
        try:
            core = self._take_a_core()
            try:
                return self.searchers.submit(search).result()
            finally:
                core.release()
        finally:
            self.places.release()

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
