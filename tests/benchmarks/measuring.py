"""Ways to time requests, and to report the times."""

import gzip
import io
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from django.core.handlers.wsgi import WSGIHandler

from tests.support.crowd import Bot

CSRF = "a" * 32


class Caller:
    """Calls the WSGI application, with no client or socket in the figure."""

    def __init__(self, client):
        self.application = WSGIHandler()
        self.cookie = f"csrftoken={CSRF}; guest={client.cookies['guest'].value}"

    def seconds(self, url, expect=200, **fields):
        body = urlencode(fields).encode()
        path, _, query = url.partition("?")
        environ = {
            "REQUEST_METHOD": "POST" if fields else "GET",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_COOKIE": self.cookie,
            "HTTP_X_CSRFTOKEN": CSRF,
            "HTTP_HX_REQUEST": "true" if fields else "",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "wsgi.input": io.BytesIO(body),
            "wsgi.url_scheme": "http",
        }
        start = time.perf_counter()
        response = self.application(environ, lambda status, headers: None)
        response.close()
        seconds = time.perf_counter() - start
        assert response.status_code == expect
        self.body = response.content
        return seconds

    @property
    def text(self):
        """Of the latest reply."""
        return gzip.decompress(self.body).decode()


def guesses_during(port, jobs):
    """The waits of a player who guesses twenty times a second until the jobs are done."""
    bot = Bot(port)
    with bot.session, ThreadPoolExecutor(len(jobs)) as pool:
        bot.guess()
        running = [pool.submit(job) for job in jobs]
        while not all(job.done() for job in running):
            assert bot.guess() == 200
            time.sleep(0.05)
        assert bot.stored_moves() == bot.acknowledged
    return bot.seconds[1:], [job.result() for job in running]


def median_ms(seconds):
    return 1000 * statistics.median(seconds)


def p95_ms(seconds):
    return 1000 * statistics.quantiles(seconds, n=20)[-1]


def report(title, **figures):
    print(f"\n{title}")
    for name, value in figures.items():
        shown = f"{value:,.2f}" if isinstance(value, float) else f"{value:,}"
        print(f"  {name.replace('_', ' '):<44}{shown:>12}")
