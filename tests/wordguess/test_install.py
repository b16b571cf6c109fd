"""Installs the project outside the checkout, as its users would. Slow, so for CI only."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.browsing import url_of
from tests.support.sites import IN_CI, USES_POSTGRES, Session, Site

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [
    pytest.mark.skipif(not IN_CI, reason="installs packages; set CI=true"),
    pytest.mark.skipif(USES_POSTGRES, reason="the SQLite run covers it"),
]


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_a_round(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    uv("venv", "--python", sys.executable, tmp_path / "env")
    uv("pip", "install", "--python", tmp_path / "env/bin/python", package)
    with (
        Site(tmp_path / "data", [tmp_path / "env/bin/wordguess"]) as site,
        Session(site.start(from_nothing=True).port) as player,
    ):
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', player.get("/").text)
        assert {player.get(asset).status for asset in assets} == {200}
        reply = player.post(url_of("pearl") + "guess/", guess="pearl", row=0)
        assert 'data-state="won"' in reply.text
