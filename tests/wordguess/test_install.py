"""Installs the project outside the checkout, as its users would. Slow, so for CI only."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.released.sites import holds
from tests.support.browsing import url_of
from tests.support.releases import SECOND_RELEASE, source_of
from tests.support.sites import USES_POSTGRES, Session, Site
from wordguess import __version__

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [
    pytest.mark.outside,
    pytest.mark.skipif(USES_POSTGRES, reason="the SQLite run covers it"),
]


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def installed(folder, *arguments):
    uv("venv", "--seed", "--python", sys.executable, folder / "env")
    uv("pip", "install", "--python", folder / "env/bin/python", *arguments)
    return Site(folder / "data", [folder / "env/bin/wordguess"])


def use_the_site(player):
    """Enough to call on each dependency."""
    assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', player.get("/").text)
    assert {player.get(asset).status for asset in assets} == {200}
    assert player.sign_up("Ada").status == 302
    assert 'data-state="won"' in player.post(url_of("pearl") + "guess/", guess="pearl", row=0).text
    group = player.post("/groups/new/", htmx=False, name="Us", nickname="Ada").headers["Location"]
    assert "<svg" in player.get(group).text
    assert player.post("/words/new/", htmx=False, words="horse").status == 302
    assert "data-pick" in player.get("/antiwordle/?row=crane:00100&rank=survival").text
    assert player.upload(player.get("/accounts/export.json").body).status == 302


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_a_round(tmp_path, wheel, source):
    with (
        installed(tmp_path, wheel if source == "wheel" else f"git+{ROOT.as_uri()}") as site,
        Session(site.start(from_nothing=True).port) as player,
    ):
        use_the_site(player)
        assert "Privacidad" in player.get("/daily/es/", {"Accept-Language": "es"}).text


def test_the_lowest_versions_that_are_allowed_work(tmp_path, wheel, postgres):
    lowest = ["--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml"]
    with installed(tmp_path, *lowest, "--extra", "postgres", wheel) as site:
        assert site.python("import django; print(django.__version__)") == "5.2"
        with Session(site.start(from_nothing=True).port) as player:
            use_the_site(player)
        backup = site.run("backup").stdout.strip()
        assert "is running" in site.run("restore", backup, check=False).stderr
        site.env["DATABASE_URL"] = postgres.url
        with Session(site.start().port) as player:
            use_the_site(player)


def test_pip_upgrades_the_last_release_and_everything_is_still_there(tmp_path, wheel):
    with installed(tmp_path, source_of(SECOND_RELEASE, tmp_path / "release")) as site:
        server = site.start(from_nothing=True)
        with Session(server.port) as player:
            use_the_site(player)
            before = json.loads(player.get("/accounts/export.json").body)
        server.kill()
        subprocess.run([tmp_path / "env/bin/pip", "install", "-q", "--upgrade", wheel], check=True)
        assert site.run("--version").stdout.strip() == __version__
        with Session(site.start().port, player.cookies) as player:
            del before["exported_at"]
            assert holds(json.loads(player.get("/accounts/export.json").body), before)
            assert player.stats()["won"] == "1"
            assert player.get("/privacy/").status == 200
