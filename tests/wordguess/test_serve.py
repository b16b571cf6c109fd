import socket
import stat

import pytest

from tests.support.browsing import url_of
from tests.support.sites import Session

PEARL = url_of("pearl")


def test_a_round_survives_a_restart(site):
    server = site.start(from_nothing=True)
    with Session(server.port) as player:
        assert player.post(PEARL + "guess/", guess="crane", row=0).status == 200
    server.kill()
    with Session(site.start().port, player.cookies) as player:
        assert player.moves("/") == ["crane"]
    assert stat.S_IMODE((site.folder / "secret_key").stat().st_mode) == 0o600


def test_a_busy_port_is_one_line(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = site.run("serve", "--port", taken.getsockname()[1], check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "already in use" in line


def test_an_unwritable_folder_is_one_line(site):
    site.folder.write_text("a file is in the way")
    done = site.run("serve", check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert f"can't write to the data folder {site.folder}" in line


@pytest.mark.parametrize(("host", "status"), [("127.0.0.1", 400), ("0.0.0.0", 200)])
def test_only_a_site_on_every_interface_takes_any_host_name(site, host, status):
    with Session(site.start("--host", host).port) as player:
        assert player.get("/", {"Host": "family-laptop.local:8000"}).status == status
