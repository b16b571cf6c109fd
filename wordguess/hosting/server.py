"""Runs the site on a socket that is already listening: gunicorn, or waitress on Windows."""

import socket
import sys
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings

from wordguess.hosting import upkeep

# A solver's address holds its rows, and a pasted grid on its way there.
LONGEST_ADDRESS = 8190
MOST_CONNECTIONS = 4000
# Longer than a proxy keeps an idle connection, so that none sends a form down a closed one.
# Caddy's lasts 2 minutes, and Google's load balancer's 10.
IDLE_SECONDS = 650


def run(application: WSGIApplication, listener: socket.socket, workers: int) -> None:
    if sys.platform == "win32":
        run_waitress(application, listener)
    else:
        run_gunicorn(application, listener, workers)


def run_waitress(application: WSGIApplication, listener: socket.socket) -> None:
    import waitress

    upkeep.watch()
    waitress.serve(
        application,
        sockets=[listener],
        threads=settings.WORKER_THREADS,
        # Browsers keep idle connections open. Windows can watch at most 512 sockets.
        connection_limit=480,
        channel_timeout=IDLE_SECONDS if settings.PROXIES else 120,
        clear_untrusted_proxy_headers=False,
    )


def run_gunicorn(application: WSGIApplication, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "wordguess.hosting.worker.EvenWorker",
        "threads": settings.WORKER_THREADS,
        "keepalive": IDLE_SECONDS,
        "graceful_timeout": 20,
        "worker_connections": _connections_for_a_worker(),
        "post_worker_init": lambda worker: upkeep.watch(),
        "limit_request_line": LONGEST_ADDRESS,
        "loglevel": "warning",
        # Its default path is shared by all of a user's instances.
        "control_socket_disable": True,
        # Forwarded headers are the site's to trust or not.
        "forwarded_allow_ips": "",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return application

    Server().run()


def _connections_for_a_worker() -> int:
    """As many as it may have files open, less those that its threads need."""
    import resource

    for_threads = 64 + 5 * settings.WORKER_THREADS
    files = MOST_CONNECTIONS + for_threads
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if ceiling != resource.RLIM_INFINITY:
        files = min(files, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    return max(files - for_threads, settings.WORKER_THREADS + 1)
