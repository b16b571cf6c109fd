"""Real `wordguess serve` processes on loopback, and a small client for them."""

import http.client
import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from filelock import FileLock

POSTGRES_URL = os.environ.get("DATABASE_URL", "")
USES_POSTGRES = POSTGRES_URL.startswith("postgres")
on_sqlite = pytest.mark.skipif(USES_POSTGRES, reason="the SQLite run covers it")
on_postgresql = pytest.mark.skipif(not USES_POSTGRES, reason="`make test-postgres` runs it")


def require(is_there, program):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {program} is installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


def run_sql(statement, url=POSTGRES_URL):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


@cache
def started_folder():
    """A data folder as a first start leaves it. One run's processes share it."""
    parent = Path(os.environ["TESTS_SHARED_FOLDER"])
    with FileLock(parent / "lock"), Site(parent / "data", postgres=False) as site:
        if not site.folder.exists():
            site.python("from wordguess.management.commands.serve import *; Command().prepare()")
    return site.folder


class Site:
    """A data folder and a database, of the kind that the suite runs on, and its servers."""

    def __init__(self, folder, command=(sys.executable, "-m", "wordguess"), postgres=USES_POSTGRES):
        self.folder, self.command, self.servers = folder, list(command), []
        # Without bytecode, each process would spend two seconds compiling Django.
        unwanted = ("DJANGO", "DATABASE", "PORT", "PYTHONDONTWRITEBYTECODE")
        self.env = {key: text for key, text in os.environ.items() if not key.startswith(unwanted)}
        self.env |= {"WORDGUESS_DATA_DIR": str(folder), "WORDGUESS_RATE_LIMIT": "off"}
        self.env["WORDGUESS_DAILY_BACKUPS"] = "0"
        self.database = f"site_{secrets.token_hex(6)}" if postgres else None
        if postgres:
            run_sql(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = urlsplit(POSTGRES_URL)._replace(path=self.database).geturl()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for server in self.servers:
            server.kill()
        if self.database:
            run_sql(f"DROP DATABASE {self.database} WITH (FORCE)")

    def run(self, *arguments, check=True):
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.folder.parent,
            capture_output=True,
            text=True,
            timeout=900,
        )
        assert not (check and done.returncode), done.stderr
        return done

    def python(self, code):
        return self.run("shell", "--no-imports", "-c", code).stdout.strip()

    def fill_in(self):
        """Copy in the static files and an empty database: making them is most of a first start."""
        shutil.copytree(started_folder() / "static", self.folder / "static")
        if "DATABASE_URL" not in self.env and not (self.folder / "wordguess.sqlite3").exists():
            shutil.copy(started_folder() / "wordguess.sqlite3", self.folder)

    def launch(self, *arguments):
        self.servers.append(Server(self, arguments))
        return self.servers[-1]

    def start(self, *arguments, from_nothing=False):
        if not (from_nothing or self.servers):
            self.fill_in()
        return self.launch(*arguments).wait()


class Server:
    def __init__(self, site, arguments):
        self.log = site.folder.parent / f"server-{secrets.token_hex(4)}.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*site.command, "serve", "--port", "0", "--workers", "2", *map(str, arguments)],
                env=site.env,
                cwd=site.folder.parent,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )

    def wait(self, health=200):
        for line in self.process.stdout:
            if found := re.search(r"http://[\d.]+:(\d+)", line):
                self.url, self.port = found[0], int(found[1])
                with Session(self.port) as session:
                    assert session.get("/healthz").status == health
                return self
        raise AssertionError(f"The server didn't start:\n{self.log.read_text()}")

    def worker_ids(self):
        listing = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return [int(pid) for pid in listing.stdout.split()]

    def peak_mb(self):
        status = Path(f"/proc/{self.worker_ids()[0]}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024

    def kill(self):
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Session:
    """One player's cookies, over a connection that is kept alive."""

    def __init__(self, port, cookies=None):
        self.cookies = {"csrftoken": secrets.token_hex(16)} if cookies is None else cookies
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {}

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()

    def request(self, method, path, body=None, headers=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookie, **self.headers, **(headers or {})}
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        for header in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: set_.value for name, set_ in SimpleCookie(header).items()}
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, htmx=True, headers=None, **fields):
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"],
            **({"HX-Request": "true"} if htmx else {}),
            **(headers or {}),
        }
        return self.request("POST", path, urlencode(fields).encode(), headers)

    def upload(self, data, url="/accounts/import/"):
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("export.json", data)})
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": self.cookies["csrftoken"]}
        return self.request("POST", url, body, headers)

    def sign_up(self, name):
        fields = {"username": name, "password1": "correct horse", "password2": "correct horse"}
        return self.post("/accounts/signup/", htmx=False, **fields)

    def sign_in(self, name, password="correct horse"):
        return self.post("/accounts/login/", htmx=False, username=name, password=password)

    def export(self):
        return json.loads(self.get("/accounts/export.json").body) | {"exported_at": None}

    def stats(self, url="/stats/"):
        return dict(re.findall(r'data-stat="([-\w]+)">([^<]*)', self.get(url).text))

    def moves(self, url):
        return re.findall(r'data-played="(\w*)"', self.get(url).text)


def files_holding(text, *folders):
    found = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    assert found
    return [path.name for path in found if text.encode() in path.read_bytes()]
