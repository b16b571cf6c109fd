"""What is typed into an account's forms is never stored, and hashing it can't swamp the site."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from axes.models import AccessAttempt
from django.contrib.auth.hashers import check_password, make_password

from tests.support.releases import on_the_last_release
from tests.support.sites import Session, Site, files_holding, on_sqlite
from wordguess import settings as site_settings

pytestmark = pytest.mark.slow

SECRET = "hush7"
RESET_LINK = """
from django.contrib.auth.tokens import default_token_generator as tokens
from wordguess.accounts.models import User
print(f"/accounts/reset/MQ/{tokens.make_token(User.objects.get())}/")
"""


def fail_every_form(site, port):
    """Everything that is typed holds SECRET: in every field, and by every way to be refused."""
    right = f"right-{SECRET}-horse"
    names = ("password", "password1", "password2", "old_password", "new_password1", "new_password2")
    unlike = {name: f"{name}-{SECRET}" for name in names}
    typed = [
        {"username": username, "email": SECRET, "password_mark": "old"} | passwords
        for username in ("Ada", SECRET)
        for passwords in (unlike, unlike | {"old_password": right}, dict.fromkeys(names, SECRET))
    ]
    forms = ["login", "signup", "password_change", "password_reset", "email", "delete"]
    urls = [*(f"/accounts/{form}/" for form in forms), "/admin/login/", "/admin/password_change/"]
    urls.append("/accounts/reset/MQ/set-password/")
    with Session(port) as ada, Session(port) as stranger, Session(port) as resetting:
        ada.post("/accounts/signup/", username="Ada", password1=right, password2=right)
        resetting.get(site.python(RESET_LINK))
        with Session(port, dict(ada.cookies)) as signed_out:
            signed_out.cookies["sessionid"] = "0" * 32
            for session in (stranger, signed_out, resetting, ada):
                for url in urls:
                    for fields in typed:
                        reply = session.post(f"{url}?password={SECRET}", htmx=False, **fields)
                        assert reply.status < 500
        assert stranger.sign_in("Ada", right).status == 429
        assert stranger.post(urls[0], headers={"X-CSRFToken": "b" * 32}, **unlike).status == 403


@on_sqlite
def test_nothing_that_was_typed_is_in_the_data_folder_or_the_log(tmp_path):
    with Site(tmp_path / "data", postgres=False) as site:
        server = site.start()
        fail_every_form(site, server.port)
        site.run("backup")
        assert "login failure" in server.log.read_text()
        assert files_holding(SECRET, tmp_path) == []


@on_sqlite
def test_what_the_last_release_stored_is_wiped_by_an_upgrade_and_by_a_restore(tmp_path):
    def left():
        return files_holding(SECRET, site.folder)

    with Site(tmp_path / "data", postgres=False) as site:
        with on_the_last_release(site), Session(site.start(from_nothing=True).port) as player:
            player.sign_up("Ada")
            with Session(player.connection.port) as stranger:
                for name in ("Ada", "ADA", SECRET):
                    fields = {"username": name, "new_password1": SECRET * 2000}
                    stranger.post("/accounts/password_change/", **fields)
            site.run("backup", old := tmp_path / "old.sqlite3")
            # As a build of SQLite that leaves deleted rows in the file would.
            site.python(
                "from django.db import connection as c; run = c.cursor().execute;"
                "run('PRAGMA secure_delete = OFF');"
                "run(\"DELETE FROM axes_accessattempt WHERE username = 'ada'\")"
            )
        assert left()
        assert SECRET.encode() in old.read_bytes()
        server = site.start()
        assert left() == []
        server.kill()
        site.run("restore", old)
        assert left() == []
        with Session(site.start().port) as player:
            assert player.sign_in("ada").status == 302


@pytest.fixture
def argon2(settings):
    settings.PASSWORD_HASHERS = site_settings.PASSWORD_HASHERS


def test_the_hash_is_as_strong_as_djangos(argon2):
    encoded = make_password("correct horse")
    assert re.match(r"argon2\$argon2id\$v=19\$m=102400,t=2,p=8\$", encoded)
    assert [check_password(typed, encoded) for typed in ("correct horse", "x")] == [True, False]


def test_one_password_is_hashed_at_a_time(argon2, monkeypatch):
    encoded, verify = make_password("correct horse"), PasswordHasher.verify
    hashing, crowded = threading.Lock(), []

    def watched(*arguments):
        crowded.append(hashing.locked())
        with hashing:
            return verify(*arguments)

    monkeypatch.setattr(PasswordHasher, "verify", watched)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(check_password, ["correct horse"] * 4, [encoded] * 4))
    assert crowded == [False] * 4


def test_a_hash_that_gets_no_memory_is_no_wrong_password(argon2, member, guest, monkeypatch):
    def starved(*arguments):
        raise VerificationError("Memory allocation error")

    guest.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(PasswordHasher, "verify", starved)
        page = guest.sign_in()
    assert (page.status, "short of memory" in page.text()) == (503, True)
    assert not AccessAttempt.objects.exists()
    assert guest.sign_in().all("html[data-account]")
