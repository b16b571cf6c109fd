"""`serve` starts whole, or says in one line why it can't."""

import shutil
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from solver.lists import shipped
from tests.support.sites import Session, Site, on_sqlite
from wordguess.hosting import datadir, environment, processors, variables

pytestmark = pytest.mark.slow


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
        ("email", "smtp+tls://ada:hush@localhost:465", "smtp+ssl:// for port 465"),
        ("email", "smtps://ada:hush@localhost:587", "smtp+tls:// for port 587"),
        ("email", "smtp://ada:hush@localhost?EMAIL_USE_TLS=True", "can't be read"),
        ("secret", "hush", "single quotes"),
        ("secret", " " * 50, "at least 16"),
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


@pytest.mark.parametrize("command", ["solve", "backup", "--version"])
def test_a_bad_switch_stops_any_command(site, command):
    site.env["WORDGUESS_SIGN_UPS"] = "disabled"
    done = site.run(command, check=False)
    assert (done.returncode, done.stderr) == (
        1,
        "wordguess: WORDGUESS_SIGN_UPS must be on or off.\n",
    )


@pytest.mark.parametrize("name", variables.SWITCHES)
def test_every_switch_is_read_alike(monkeypatch, name):
    for value, meaning in [(" Off", False), ("0", False), ("TRUE", True), ("yes", True)]:
        monkeypatch.setenv(name, value)
        assert environment.switch(name, default=not meaning) is meaning
    for value in ("n", "disabled", "2", "of"):
        monkeypatch.setenv(name, value)
        with pytest.raises(ImproperlyConfigured, match=f"^{name} must be on or off"):
            environment.check()


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("WORDGUESS_SIGNUPS=off", "WORDGUESS_SIGN_UPS"),
        ("wordguess_sign_ups=off", "WORDGUESS_SIGN_UPS"),
        ("WORD_GUESS_SIGN_UP=off", "WORDGUESS_SIGN_UPS"),
        ("WORDGUES_PROXIES=1", "WORDGUESS_PROXIES"),
        ("WORDGUESS_PROXY=1", "WORDGUESS_PROXIES"),
        ("WORDGUESS_BACKUPS=30", "WORDGUESS_DAILY_BACKUPS"),
        ("WORDGUESS_DATABASE_URL=postgres://a", "DATABASE_URL"),
        ("DATABSE_URL=postgres://a", "DATABASE_URL"),
        ("WORDGUESS_DB_URL=postgres://a", "DATABASE_URL"),
        ("CI_DATABASE_URL=postgres://a", ""),
        ("WORDGUESS_DIR=/srv", "WORDGUESS_DATA_DIR"),
        ("WORDGUESS_PORT=9000", "PORT"),
        ("WORDGUESS_PORT=tcp://192.0.2.1:8000", ""),
        ("WORDGUESS_PORT_8000_TCP_PORT=8000", ""),
        ("WORDGUESS_SERVICE_HOST=192.0.2.1", ""),
        ("WORDGUESS_PROXY_PORT=tcp://192.0.2.1:80", ""),
        ("WORDGUESS_VERSION=1", ""),
        ("SECRET_KEY=another program's", ""),
    ],
)
def test_a_near_miss_of_a_name_is_refused(monkeypatch, given, meant):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv(*given.split("="))
    assert variables.fault().rpartition(" ")[2].rstrip(".") == meant


@on_sqlite
def test_a_new_database_is_announced(tmp_path):
    with Site(tmp_path / "data", postgres=False) as site:
        site.env["DATABASE_URL"] = f"sqlite:///{tmp_path}/wrods.sqlite3"
        site.fill_in()
        said = site.launch().process.stdout.readline()
    assert said == f"Made a new, empty site in {tmp_path}/wrods.sqlite3\n"


@pytest.mark.parametrize(
    ("mounts", "is_kept"),
    [
        ("", False),
        ("/dev/vda /database ext4", False),
        ("tmpfs /data tmpfs", False),
        ("/dev/vda /data ext4", True),
    ],
)
def test_a_volume_is_told_from_the_containers_own_disk(monkeypatch, tmp_path, mounts, is_kept):
    (tmp_path / "mounts").write_text(f"overlay / overlay\n{mounts}")
    monkeypatch.setattr(datadir, "MOUNTS", tmp_path / "mounts")
    assert datadir.is_on_a_volume(Path("/data/words")) is is_kept


@pytest.mark.parametrize(
    ("files", "usable"),
    [
        ({"cpu.max": "100000 100000"}, 1),
        ({"cpu.max": "max 100000", "system.slice/cpu.max": "250000 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_only_the_processors_that_may_be_used_count(monkeypatch, tmp_path, files, usable):
    for name, text in (files | {"own": "0::/system.slice/wordguess.service"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(processors, "CGROUPS", tmp_path)
    monkeypatch.setattr(processors, "OWN_CGROUP", tmp_path / "own")
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(64), raising=False)
    assert processors.usable() == usable


def test_a_zone_that_the_system_lacks_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("THE_SETTING", "Asia/Calcutta")
    monkeypatch.setattr(environment, "SYSTEM_ZONES", tmp_path)
    with pytest.raises(ImproperlyConfigured, match=r"^THE_SETTING is Asia/Calcutta.*tzdata-legacy"):
        environment.time_zone("THE_SETTING")


def test_settings_are_taken_as_given_and_preload_only_if_asked(site):
    site.env |= {
        "WORDGUESS_SECRET_KEY": "$HOME-is-plain-text",
        "WORDGUESS_PUBLIC_URL": "https://a.example",
    }
    show = "from django.conf import settings as s; print(s.SECRET_KEY, s.SECURE_HSTS_PRELOAD)"
    assert site.python(show) == "$HOME-is-plain-text False"
    site.env["WORDGUESS_HSTS_PRELOAD"] = "true"
    assert site.python(show) == "$HOME-is-plain-text True"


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
        "from wordguess import cli\nfrom wordguess.hosting import server\n"
        "server.run = lambda app, listener, workers: server.run_waitress(app, listener)\n"
        "cli.main()",
    ]
    port = site.start().port
    with ExitStack() as idle, Session(port) as player:
        for _ in range(240):
            idle.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert 'data-state="lost"' in player.post("/play/5/1/give-up/").text
