import socket
import time
from contextlib import suppress

from gunicorn.util import close_graceful
from gunicorn.workers.gthread import TConn, ThreadWorker

PAUSE_PER_CONNECTION = 0.00005
LONGEST_PAUSE = 0.005


class EvenWorker(ThreadWorker):  # type: ignore[misc]
    """Lets a worker with fewer connections reach a new one first.

    A connection stays with the worker that accepts it. Left to race, one worker takes most of a
    crowd that arrives together, and the other cores idle.
    """

    def init_process(self) -> None:
        self.max_keepalived = self.worker_connections  # Old connections make way, and not new ones.
        super().init_process()

    def accept(self, listener: socket.socket) -> None:
        time.sleep(min(self.nr_conns * PAUSE_PER_CONNECTION, LONGEST_PAUSE))
        super().accept(listener)

    def handle(self, conn: TConn) -> object:
        """Waits here for a client to hang up. gunicorn would do it in the loop that serves all."""
        stays_open = super().handle(conn)
        if not stays_open:
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RD)
        return stays_open

    def murder_keepalived(self, force: bool = False) -> None:
        """When it is full, the connection that has idled longest makes way for a new one."""
        if self.nr_conns >= self.worker_connections and (
            idle := self.pending_conns or self.keepalived_conns
        ):
            idle[0].timeout = 0
        super().murder_keepalived(force)
