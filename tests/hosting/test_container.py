"""Builds and runs the image with buildah, which needs root but no container engine."""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.browsing import url_of
from tests.support.effort import only_in_ci
from tests.support.sites import USES_POSTGRES, Session, free_port, require, wait_until

ROOT = Path(__file__).parents[2]
PEARL = url_of("pearl")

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


@only_in_ci("builds an image")
def test_the_image_keeps_a_round_over_a_restart(buildah, tmp_path):
    config, port = build(buildah, tmp_path)["Docker"]["config"], free_port()
    assert (config["User"], list(config["Volumes"])) == ("10001", ["/data"])
    (volume := tmp_path / "volume").mkdir()
    volume.chmod(0o777)

    @contextmanager
    def running():
        container = output_of(*buildah, "from", "--pull-never", "wordguess")
        output_of(*buildah, "config", "--volume", "/data-", container)  # Or it hides the mount.
        # buildah can't mount a root read-only. This leaves its user nowhere else to write.
        shared = ("/tmp", "/var/tmp", "/run/lock")
        output_of(*buildah, "run", "--user", "0", container, "chmod", "555", *shared)
        run = [*buildah, "run", "--volume", f"{volume}:/data", "--env", f"PORT={port}", container]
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


@pytest.mark.parametrize("options", [[], ["postgres"], ["https"], ["postgres", "https"]])
def test_the_compose_files_are_valid(tmp_path, options):
    require(shutil.which("docker-compose"), "docker-compose")
    files = ["compose.yaml", *(f"compose.{option}.yaml" for option in options)]
    for name in files:
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".env").write_text(
        f"COMPOSE_FILE={':'.join(files)}\nPOSTGRES_PASSWORD=a/b\n"
        "WORDGUESS_PUBLIC_URL=https://words.example.org\nWORDGUESS_SITE_NAME=Our words\n"
    )
    resolved = output_of("docker-compose", "config", cwd=tmp_path, env={"PATH": os.environ["PATH"]})
    assert "WORDGUESS_SITE_NAME: Our words" in resolved
    assert ("postgres://" in resolved, "caddy" in resolved) == (
        "postgres" in options,
        "https" in options,
    )


def test_compose_passes_every_setting_on():
    read = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "wordguess/settings.py").read_text())
    passed = re.findall(r"^ +- ([A-Z_]+)", (ROOT / "compose.yaml").read_text(), re.M)
    assert set(read) - set(passed) == {"PORT", "WORDGUESS_DATA_DIR", "WORDGUESS_DEBUG"}
