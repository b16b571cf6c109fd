"""Builds and runs the image with buildah, which needs root but no container engine."""

import json
import os
import shutil
import signal
import ssl
import subprocess
import tomllib
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.browsing import url_of
from tests.support.compose import services
from tests.support.sites import USES_POSTGRES, Session, free_port, require, wait_until

ROOT = Path(__file__).parents[2]
PEARL = url_of("pearl")
LIST_PACKAGES = """
import importlib.metadata, json
found = importlib.metadata.distributions()
print(json.dumps([[one.name.lower().replace("_", "-"), one.version] for one in found]))
"""
# Python 3.11 puts setuptools in every environment.
UNLOCKED = {"wordguess", "setuptools"}

pytestmark = pytest.mark.skipif(USES_POSTGRES, reason="the SQLite run covers it")


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.strip()


@pytest.fixture
def buildah(tmp_path, monkeypatch):
    require(shutil.which("buildah") and shutil.which("debootstrap"), "buildah")
    monkeypatch.setenv("BUILDAH_ISOLATION", "chroot")
    command = [] if os.geteuid() == 0 else ["sudo", "--preserve-env=BUILDAH_ISOLATION"]
    store = ["--root", tmp_path / "store", "--runroot", tmp_path / "run"]
    yield [*command, "buildah", "--storage-driver", "vfs", *store]
    output_of(*command, "rm", "-rf", tmp_path / "store", tmp_path / "base")


def build(buildah, folder):
    """On a base that is made here, because no image registry is asked for one."""
    as_root = buildah[: buildah.index("buildah")]
    packages = "--include=python3,python3-venv,ca-certificates"
    output_of(*as_root, "debootstrap", "--variant=minbase", packages, "bookworm", folder / "base")
    empty = output_of(*buildah, "from", "scratch")
    output_of(*buildah, "add", empty, folder / "base", "/")
    output_of(*buildah, "commit", "--rm", empty, "base")
    # So that pip trusts whatever this machine does.
    trusted = f"{ssl.get_default_verify_paths().cafile}:/etc/ssl/certs/ca-certificates.crt:ro"
    (folder / "pip.conf").write_text("[global]\ncert = /etc/ssl/certs/ca-certificates.crt\n")
    mounts = ["--volume", trusted, "--volume", f"{folder / 'pip.conf'}:/etc/pip.conf:ro"]
    options = ["--pull-never", "--format", "docker", "--build-arg", "BASE=localhost/base"]
    output_of(*buildah, "bud", *options, *mounts, "--tag", "wordguess", ROOT)
    return json.loads(output_of(*buildah, "inspect", "--type", "image", "wordguess"))


def server_under(pid):
    """buildah passes no signal on, so the server is found among its descendants."""
    while "/opt/wordguess" not in Path(f"/proc/{pid}/cmdline").read_text().partition("\0")[0]:
        pid = output_of("pgrep", "--newest", "--parent", str(pid))
    return pid


def is_up(port):
    with suppress(OSError), Session(port) as session:
        return session.get("/healthz").status == 200
    return False


@pytest.mark.outside
def test_the_image_keeps_a_round_over_a_restart(buildah, tmp_path):
    config, port = build(buildah, tmp_path)["Docker"]["config"], free_port()
    assert (config["User"], config["Volumes"]) == ("10001", {})
    bare = [*buildah, "run", output_of(*buildah, "from", "--pull-never", "wordguess")]
    refusal = subprocess.run([*bare, *config["Cmd"], "--host", "127.0.0.1"], capture_output=True)
    assert refusal.returncode
    assert b"/data isn't a volume" in refusal.stderr.splitlines()[0]
    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    locked = {
        package.get("version") and (package["name"], package["version"]) for package in packages
    }
    installed = json.loads(output_of(*bare, "python3", "-c", LIST_PACKAGES))
    assert {name for name, version in installed if (name, version) not in locked} <= UNLOCKED
    assert len(installed) > 20
    (volume := tmp_path / "volume").mkdir()
    volume.chmod(0o777)

    @contextmanager
    def running():
        container = output_of(*buildah, "from", "--pull-never", "wordguess")
        # buildah can't mount a root read-only. This leaves its user nowhere else to write.
        shared = ("/tmp", "/var/tmp", "/run/lock")
        output_of(*buildah, "run", "--user", "0", container, "chmod", "555", *shared)
        run = [*buildah, "run", "--volume", f"{volume}:/data", "--env", f"PORT={port}"]
        run += ["--env", f"http_proxy=http://127.0.0.1:{free_port()}", container]
        # On loopback, because here the container shares this machine's network.
        with subprocess.Popen([*run, *config["Cmd"], "--host", "127.0.0.1"]) as process:
            try:
                wait_until(lambda: process.poll() is not None or is_up(port))
                output_of(*run, *config["Healthcheck"]["Test"][1:])
                yield
            finally:
                server = server_under(process.pid)
                output_of(
                    *buildah[: buildah.index("buildah")], "kill", f"-{signal.SIGTERM}", server
                )
            assert process.wait(30) == 0
        assert subprocess.run([*run, *config["Healthcheck"]["Test"][1:]]).returncode

    with running(), Session(port) as player:
        assert player.post(PEARL + "guess/", guess="crane", row=0).status == 200
        assert player.upload(b" " * 3 * 2**20).status == 400
    with running(), Session(port, player.cookies) as player:
        assert player.moves(PEARL) == ["crane"]
        assert 'data-state="won"' in player.post(PEARL + "guess/", guess="pearl", row=1).text


def test_compose_needs_no_settings(tmp_path):
    assert list(services(tmp_path)) == ["site"]


@pytest.mark.parametrize("options", [[], ["postgres"], ["https"], ["postgres", "https"]])
def test_the_documented_settings_reach_the_site_and_so_does_a_misspelt_one(tmp_path, options):
    documented = (
        (ROOT / "docs/hosting.md").read_text().split("```ini\n")[1].partition("COMPOSE_")[0]
    )
    settings = f"{documented}WORDGUESS_SECRET_KEY='k$9x #y'\nWORDGUESS_SIGNUPS=off\nPORT=9\n"
    found = services(tmp_path, options, settings)
    given = found["site"]["environment"]
    assert given["WORDGUESS_SITE_NAME"] == "Oak Lane Words"
    assert (given["WORDGUESS_SECRET_KEY"], given["WORDGUESS_SIGNUPS"]) == ("k$9x #y", "off")
    assert given["PORT"] == "8000"
    assert (bool(given["DATABASE_URL"]), "proxy" in found) == (
        "postgres" in options,
        "https" in options,
    )
