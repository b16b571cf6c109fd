"""What staff see of the daily backup, and what a commit promises."""

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.support.browsing import Browser, url_of
from wordguess.hosting import upkeep
from wordguess.hosting.backups import files

DAY = 24 * 3600


def test_staff_see_a_failed_or_late_backup_until_it_is_taken(
    transactional_db, admin_client, settings, tmp_path, clock, monkeypatch
):
    def notices():
        return [
            line["class"].split()[0]
            for line in Browser(admin_client).get("/admin/").all("#hosting li")
        ]

    def disk_is_full(path):
        raise OSError(28, "No space left on device")

    settings.DATA_DIR = tmp_path
    with monkeypatch.context() as patch, pytest.raises(CommandError):  # noqa: PT012
        patch.setattr(files, "_sync", disk_is_full)
        call_command("upkeep")
    assert "No space left" in Browser(admin_client).get("/admin/").text("#hosting .error")
    assert (upkeep.is_due(), list(upkeep.daily_folder().iterdir())) == (True, [])
    call_command("upkeep")
    assert (upkeep.is_due(), notices()) == (False, ["success"])
    clock.shift(2 * DAY)
    assert (upkeep.is_due(), notices()) == (True, ["error"])


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL does so by default")
def test_sqlite_syncs_every_commit(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


@pytest.mark.parametrize("who", ["guest", "member"])
def test_a_guess_is_one_commit(transactional_db, request, who, clock, monkeypatch):
    browser, commits, commit = request.getfixturevalue(who), [], connection.commit

    def note_a_lone_write(execute, statement, *details):
        if not (connection.in_atomic_block or statement.startswith(("SELECT", "BEGIN"))):
            commits.append(statement)
        return execute(statement, *details)

    monkeypatch.setattr(connection, "commit", lambda: commits.append(commit()))
    with connection.execute_wrapper(note_a_lone_write):
        for row, word in enumerate(["crane", "eerie", "pearl"]):
            assert browser.htmx(url_of("pearl") + "guess/", guess=word, row=row).status == 200
            assert commits == [None] * (row + 1)
            clock.shift(40 * DAY)
