"""Makes two writers meet at a chosen statement, so that no race is left to timing."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from tests.support.sites import wait_until


def _on_its_own_connection(job, before_a_step=lambda: None):
    def wrapper(execute, *statement):
        # Nothing can come between the statements of a SQLite transaction.
        if connection.vendor != "sqlite" or not connection.in_atomic_block:
            before_a_step()
        return execute(*statement)

    try:
        with connection.execute_wrapper(wrapper):
            return job()
    finally:
        connection.close()


def steps_of(job):
    """Runs it, and counts the places at which it can be held."""
    steps = []
    with ThreadPoolExecutor(1) as pool:
        pool.submit(_on_its_own_connection, job, lambda: steps.append(1)).result()
    return len(steps)


def _is_anyone_waiting():
    if connection.vendor == "sqlite":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0"
        )
        return bool(cursor.fetchall())


def interleave(first, second, step):
    """Holds `first` before that step until `second` has ended, or is waiting for its locks."""
    held, go_on, taken = threading.Event(), threading.Event(), iter(range(10**6))

    def hold():
        if next(taken) == step:
            held.set()
            go_on.wait()

    with ThreadPoolExecutor(2) as pool:
        try:
            one = pool.submit(_on_its_own_connection, first, hold)
            wait_until(lambda: held.is_set() or one.done())
            other = pool.submit(_on_its_own_connection, second)
            wait_until(lambda: other.done() or _is_anyone_waiting())
        finally:
            go_on.set()
        return [one.result(), other.result()]
