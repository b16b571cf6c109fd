"""Backing up, restoring, migrating and moving, on real servers."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.test_faults import playing
from tests.solver.antiplay.test_antiplay import MOUND
from tests.support.crowd import Bot, statistics_agree
from tests.support.effort import only_in_ci
from tests.support.sites import Session, Site, wait_until
from wordguess import backups

pytestmark = only_in_ci("backs up and restores real servers")

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "data", postgres=False) as made:
        yield made


def test_a_backup_of_a_live_site_can_be_restored(site):
    server = site.start()
    bot = Bot(server.port)
    with playing([bot]):
        wait_until(lambda: len(bot.acknowledged) > 8)
        before = list(bot.acknowledged)
        backup = site.run("backup").stdout.strip()
        after = len(bot.acknowledged)
        wait_until(lambda: len(bot.acknowledged) > after + 8)
    server.kill()
    assert "before-restore" in site.run("restore", backup).stdout
    bot.move_to(site.start().port)
    with bot.session:
        restored = bot.stored_moves()
    assert restored[: len(before)] == before
    assert len(restored) <= after + 1
    assert statistics_agree(site)


def test_restoring_something_else_changes_nothing(site, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be read as one" * 9)
    assert "isn't a Word Guess backup" in site.run("restore", "notes.txt", check=False).stderr
    assert "There is no file at" in site.run("restore", "nothing", check=False).stderr
    assert not (site.folder / "wordguess.sqlite3").exists()


def test_serve_backs_up_before_it_migrates(site):
    site.run("migrate", "game")
    site.start().kill()
    site.start()
    (backup,) = (site.folder / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as copy:
        apps = {app for (app,) in copy.execute("SELECT app FROM django_migrations")}
    assert "game" in apps
    assert "antiplay" not in apps


def test_the_documented_move_to_postgresql_keeps_everything(site, postgres):
    def everything(session):
        export = json.loads(session.get("/accounts/export.json").body) | {"exported_at": None}
        return (
            export,
            session.stats(),
            re.findall(r"challenge=[-\w]+", session.get("/play/5/1/").text),
        )

    server = site.start()
    bots = [Bot(server.port), Bot(server.port)]
    bots[0].session.sign_up("Émile")
    for bot in bots:
        assert {bot.guess() for _ in range(10)} == {200}
        bot.session.post(MOUND + "guess/", guess="mound", row=0)
    before = [everything(bot.session) for bot in bots]
    server.kill()

    steps = (DOCS / "hosting.md").read_text().partition("## Moving")[2].split("```")[1]
    for step in steps.splitlines()[1:]:
        if step.startswith("export DATABASE_URL="):
            site.env["DATABASE_URL"] = postgres.url
        else:
            site.run(*step.split()[1:])
    (site.folder / "wordguess.sqlite3").unlink()

    port = site.start().port
    for bot, expected in zip(bots, before, strict=True):
        bot.move_to(port)
        with bot.session:
            assert everything(bot.session) == expected
            assert {bot.guess() for _ in range(4)} == {200}
    with Session(port) as device:
        fields = {"username": "émile", "password": "correct horse"}
        assert device.post("/accounts/login/", htmx=False, **fields).status == 302
    assert statistics_agree(site)


def test_serve_takes_a_daily_backup_keeps_the_latest_and_prunes(site):
    site.start().kill()
    site.python(
        "from game.stats.models import Player; Player.objects.create();"
        "Player.objects.update(created_at='2020-01-01T00:00Z')"
    )
    (daily := site.folder / "backups/daily").mkdir(parents=True)
    for name in ("2020-01-01.sqlite3", "2020-01-02.sqlite3", "2020-01-03.sqlite3.partial"):
        (daily / name).touch()
    site.env["WORDGUESS_DAILY_BACKUPS"] = "2"
    said = site.start().process.stdout
    assert "Guests deleted: 1." in next(line for line in said if "Guests" in line)
    older, todays = sorted(daily.iterdir())
    assert older.name == "2020-01-02.sqlite3"
    backups.check(todays)
    assert site.run("upkeep").stdout == ""


def test_a_postgresql_sites_daily_backup_can_be_restored(site, postgres):
    site.env["DATABASE_URL"] = postgres.url
    server = site.start()
    bot = Bot(server.port)
    bot.session.sign_up("Émile")
    assert {bot.guess() for _ in range(6)} == {200}
    site.run("upkeep")
    assert bot.guess() == 200
    server.kill()
    site.run("flush", "--no-input")
    site.run("loaddata", *(site.folder / "backups/daily").iterdir())
    bot.move_to(site.start().port)
    with bot.session:
        assert bot.stored_moves() == bot.acknowledged[:6]
