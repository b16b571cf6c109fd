"""`serve` starts whole, or says in one line why it can't."""

import shutil
import socket
from contextlib import ExitStack

import pytest
from django.core.exceptions import ImproperlyConfigured

from solver.lists import shipped
from tests.support.sites import Session, Site
from wordguess import environment


@pytest.mark.parametrize(
    ("read", "value", "advice"),
    [
        *[
            (read, f"{scheme}://ada:hush{sign}hush@localhost:5432/words", "percent-encode")
            for read, scheme, signs in [("database", "postgres", "/?["), ("email", "smtp", "/?#[")]
            for sign in [*signs, "%ab"]
        ],
        ("database", "sqlite://", "must name a file"),
        ("database", "mysql://ada:hush@localhost/words", "must start with"),
        ("email", "mail.example.org", "smtp+ssl://"),
        ("public_url", "words.example.org", "must look like"),
        ("public_url", "https://words.example.org:99999", "must look like"),
        ("public_url", "https://words.example.org/games", "must look like"),
    ],
)
def test_a_bad_setting_is_named_and_its_secret_is_not(monkeypatch, read, value, advice):
    monkeypatch.setenv("THE_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match=r"^THE_SETTING ") as refusal:
        getattr(environment, read)("THE_SETTING")
    assert advice in str(refusal.value)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("settings", "arguments", "named"),
    [
        ({"WORDGUESS_PUBLIC_URL": "words"}, [], "WORDGUESS_PUBLIC_URL"),
        ({}, ["--port", "eighty"], "--port"),
        ({"PORT": "eighty"}, [], "PORT"),
    ],
)
def test_a_refusal_is_one_line(site, settings, arguments, named):
    site.env |= settings
    done = site.run("serve", *arguments, check=False)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, named in line) == (1, True)


def test_a_zone_that_the_system_lacks_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("THE_SETTING", "Asia/Calcutta")
    monkeypatch.setattr(environment, "SYSTEM_ZONES", tmp_path)
    with pytest.raises(ImproperlyConfigured, match=r"^THE_SETTING is Asia/Calcutta.*tzdata-legacy"):
        environment.time_zone("THE_SETTING")


def test_settings_are_taken_as_given_and_preload_only_if_asked(site):
    site.env |= {"WORDGUESS_SECRET_KEY": "$HOME", "WORDGUESS_PUBLIC_URL": "https://a.example"}
    show = "from django.conf import settings as s; print(s.SECRET_KEY, s.SECURE_HSTS_PRELOAD)"
    assert site.python(show) == "$HOME False"
    site.env["WORDGUESS_HSTS_PRELOAD"] = "true"
    assert site.python(show) == "$HOME True"


def test_what_can_be_rebuilt_is_rebuilt(site):
    site.start().kill()
    del site.env["WORDGUESS_RATE_LIMIT"]
    (site.folder / "secret_key").write_bytes(b"\xff\0\xfe")
    (site.folder / "static/staticfiles.json").unlink()
    (site.folder / "limits.sqlite3").write_bytes(b"not a database" * 99)
    shutil.copytree(shipped.SHIPPED_BOOKS, site.folder / "books")
    for book in (site.folder / "books").iterdir():
        book.write_bytes(book.read_bytes()[:99])
    with Session(site.start().port) as player:
        assert player.get("/").status == player.get("/antiwordle/?rank=survival").status == 200
        assert 429 in [player.post("/accounts/import/").status for _ in range(62)]


def test_a_live_site_is_not_restored_over_and_a_long_request_line_is_414(tmp_path):
    with Site(tmp_path / "data", postgres=False) as site, Session(site.start().port) as player:
        refusal = site.run("restore", site.run("backup").stdout.strip(), check=False)
        assert (refusal.returncode, "is running" in refusal.stderr) == (1, True)
        assert player.get("/?" + "x" * 8190).status == 414


def test_the_windows_server_plays_a_round_beside_a_classroom_of_idle_connections(site):
    site.command[1:] = [
        "-c",
        "from wordguess import cli, server\n"
        "server.run = lambda app, listener, workers: server.run_waitress(app, listener)\n"
        "cli.main()",
    ]
    port = site.start().port
    with ExitStack() as idle, Session(port) as player:
        for _ in range(240):
            idle.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert 'data-state="lost"' in player.post("/play/5/1/give-up/").text
