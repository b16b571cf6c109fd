import socket
import time

from gunicorn.workers.gthread import ThreadWorker

PAUSE_PER_CONNECTION = 0.00005
LONGEST_PAUSE = 0.005


class EvenWorker(ThreadWorker):  # type: ignore[misc]
    """Lets a worker with fewer connections reach a new one first.

    A connection stays with the worker that accepts it. Left to race, one worker takes most of a
    crowd that arrives together, and the other cores idle.
    """

    def accept(self, listener: socket.socket) -> None:
        time.sleep(min(self.nr_conns * PAUSE_PER_CONNECTION, LONGEST_PAUSE))
        super().accept(listener)

    def murder_keepalived(self, force: bool = False) -> None:
        """When it is full, the connection that has idled longest makes way for a new one."""
        if self.nr_conns >= self.worker_connections and (
            idle := self.pending_conns or self.keepalived_conns
        ):
            idle[0].timeout = 0
        super().murder_keepalived(force)
