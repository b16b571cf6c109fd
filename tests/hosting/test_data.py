"""Backing up, restoring, migrating and moving, on real servers and on either database."""

import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.test_faults import playing
from tests.released.sites import holds
from tests.solver.antiplay.test_antiplay import MOUND
from tests.support.crowd import Bot, statistics_agree
from tests.support.releases import on_the_last_release
from tests.support.sites import (
    USES_POSTGRES,
    Session,
    on_postgresql,
    on_sqlite,
    run_sql,
    wait_until,
)

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
# Django takes each for an email address, and XML can hold neither.
AWKWARD = ["ada@exam\uffffple.org", '"c\x01"@example.org']
KILLED_WHILE_MIGRATING = """
import os
from django.db.migrations.recorder import MigrationRecorder as Recorder
record, done = Recorder.record_applied, []
def record_or_die(*details):
    done.append(record(*details))
    if len(done) == 2:
        os.kill(os.getpid(), 9)
Recorder.record_applied = record_or_die
from django.core.management import call_command
call_command("migrate")
"""


def populate(port, emails=AWKWARD):
    """An account and a guest, with something in every table. Returns their cookies."""
    bots = [Bot(port), Bot(port)]
    for number, email in enumerate(emails):
        with Session(port) if number else bots[0].session as session:
            fields = dict.fromkeys(["password1", "password2"], "correct horse")
            reply = session.post(
                "/accounts/signup/", username=f"Émile{number}", email=email, **fields
            )
            assert reply.status == 302
    for bot in bots:
        with bot.session as player:
            assert {bot.guess() for _ in range(10)} == {200}
            player.post(MOUND + "guess/", guess="mound", row=0)
            player.post("/groups/new/", name="Tab\\t, \\N and ‘quotes’", nickname="<Bo> & 💚")
            player.post("/words/new/", words="horse - it neighs\nsheep")
    return [bot.session.cookies for bot in bots]


def records(port, players):
    def record(cookies):
        with Session(port, dict(cookies)) as player:
            links = re.findall(r"challenge=[-\w]+", player.get("/play/5/1/").text)
            return [player.export(), player.stats(), links]

    return [record(cookies) for cookies in players]


def backups_in(site, pattern="*"):
    return sorted(path for path in (site.folder / "backups").glob(pattern) if path.is_file())


def zero_a_page(file, table="game_round"):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(query, [table]).fetchone()
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(bytes(4096))


def test_a_backup_of_a_live_site_restores_whatever_its_rows_hold(site):
    server = site.start()
    players, bot = populate(server.port), Bot(server.port)
    with playing([bot]):
        wait_until(lambda: len(bot.acknowledged) > 8)
        before = list(bot.acknowledged)
        backup = site.run("backup").stdout.strip()
        after = len(bot.acknowledged)
        wait_until(lambda: len(bot.acknowledged) > after + 8)
    held = records(server.port, players)
    assert "is running" in site.run("restore", backup, check=False).stderr
    server.kill()
    assert "before-restore" in site.run("restore", backup).stdout
    port = site.start().port
    assert records(port, players) == held
    assert held[0][0]["account"]["email"] == AWKWARD[0]
    bot.move_to(port)
    with bot.session:
        restored = bot.stored_moves()
    assert restored[: len(before)] == before
    assert len(restored) <= after + 1
    populate(port, emails=[])  # New rows get new ids.
    assert statistics_agree(site)


def test_a_restore_that_fails_leaves_the_data_as_it_was(site, tmp_path):
    server = site.start()
    players = populate(server.port)
    held, backup = records(server.port, players), Path(site.run("backup").stdout.strip())
    server.kill()
    (tmp_path / "notes").write_text("not a database, but long enough to be read as one" * 9)
    (tmp_path / "half").write_bytes(backup.read_bytes()[: backup.stat().st_size // 2])
    if USES_POSTGRES:  # It fails only when the old tables are gone, and some new ones are full.
        with zipfile.ZipFile(backup) as good, zipfile.ZipFile(tmp_path / "bad", "w") as bad:
            for name in good.namelist():
                bad.writestr(name, good.read(name) + b"x\n" * (name == "stats_player"))
    else:
        zero_a_page(backup.rename(tmp_path / "bad"))
    for name, cause in [
        ("nothing", "There is no file"),
        ("notes", "isn't a Word Guess backup"),
        ("half", "nothing was changed"),
        ("bad", "nothing was changed"),
    ]:
        (line,) = site.run("restore", name, check=False).stderr.splitlines()
        assert cause in line
    assert records(site.start().port, players) == held


@on_sqlite
def test_a_damaged_database_replaces_no_backup_and_is_itself_replaced(site):
    server = site.start()
    players = populate(server.port)
    held = records(server.port, players)
    server.kill()
    site.env["WORDGUESS_DAILY_BACKUPS"] = "1"
    site.run("upkeep")
    good = backups_in(site, "daily/*")[0].rename(site.folder / "backups/daily/2020-01-01.sqlite3")
    zero_a_page(site.folder / "wordguess.sqlite3")
    failure = site.run("upkeep", check=False)
    assert (failure.returncode, backups_in(site, "daily/*")) == (1, [good])
    assert "Couldn't back up" in (site.folder / "upkeep-failure.txt").read_text()
    site.run("restore", good)
    site.run("upkeep")
    assert not (site.folder / "upkeep-failure.txt").exists()
    assert records(site.start().port, players) == held


def test_an_upgrade_survives_a_kill_and_can_be_gone_back_on(site):
    with on_the_last_release(site):
        port = site.start(from_nothing=True).port
        players = populate(port, AWKWARD[:1])
        held = records(port, players)
        site.run("upkeep")
    (old_daily,) = backups_in(site, "daily/*")
    with pytest.raises(AssertionError):
        site.python(KILLED_WHILE_MIGRATING)
    server = site.start()
    assert holds(records(server.port, players), held)
    server.kill()
    for backup in (backups_in(site, "*before-migration*")[-1], old_daily):
        site.run("restore", backup)
        with on_the_last_release(site):
            port = site.start().port
            assert records(port, players) == held
            populate(port, emails=[])
    assert holds(records(site.start().port, players), held)


def test_a_later_releases_database_and_backup_are_refused(site):
    site.fill_in()
    site.run("migrate")
    backup = site.run("backup", "nightly/").stdout.strip()
    site.python(
        "from django.db.migrations.recorder import MigrationRecorder as R;"
        "R.Migration.objects.create(app='game', name='9999_later')"
    )
    later = backup if USES_POSTGRES else site.run("backup", "nightly").stdout.strip()
    for command in (["serve", "--port", 0], ["restore", later]):
        (line,) = site.run(*command, check=False).stderr.splitlines()
        assert "later release" in line


@on_postgresql
def test_a_restore_leaves_other_programs_tables_and_views_alone(site):
    url = site.env["DATABASE_URL"]
    site.run("migrate")
    run_sql("CREATE TABLE game_servers (name text); CREATE VIEW names AS TABLE accounts_user", url)
    backup = site.run("backup").stdout.strip()
    assert "nothing was changed" in site.run("restore", backup, check=False).stderr
    assert backups_in(site) == [Path(backup)]
    run_sql("DROP VIEW names", url)
    site.run("restore", backup)
    run_sql("DROP TABLE game_servers", url)


@on_postgresql
def test_the_documented_move_to_postgresql_keeps_everything(site):
    url = site.env.pop("DATABASE_URL")
    server = site.start()
    players = populate(server.port)
    held = records(server.port, players)
    server.kill()
    steps = (DOCS / "hosting.md").read_text().partition("## Moving")[2].split("```")[1]
    for step in steps.splitlines()[1:]:
        if step.startswith("export DATABASE_URL="):
            site.env["DATABASE_URL"] = url
        else:
            site.run(*step.split()[1:])
    (site.folder / "wordguess.sqlite3").unlink()
    port = site.start().port
    assert records(port, players) == held
    populate(port, emails=[])
    with Session(port) as device:
        assert device.sign_in("émile1").status == 302
    assert statistics_agree(site)


def test_with_no_setting_serve_takes_a_daily_backup_keeps_14_and_prunes(site):
    site.start().kill()
    site.python(
        "from game.players.models import Player; Player.objects.create();"
        "Player.objects.update(created_at='2020-01-01T00:00Z')"
    )
    (daily := site.folder / "backups/daily").mkdir(parents=True)
    for name in [*(f"2020-01-{day}.sqlite3" for day in range(11, 25)), "2020-02-01.x.partial"]:
        (daily / name).touch()
    del site.env["WORDGUESS_DAILY_BACKUPS"]
    server = site.start()
    assert "Guests deleted: 1." in next(line for line in server.process.stdout if "Guests" in line)
    kept = sorted(daily.iterdir())
    assert (len(kept), kept[0].name) == (14, "2020-01-12.sqlite3")
    assert site.run("upkeep").stdout == ""
    server.kill()
    site.run("restore", kept[-1])
