import http.client
import re
import shutil
import ssl
import subprocess
from pathlib import Path

import pytest
from django.test import Client

from tests.support.browsing import url_of
from tests.support.sites import Session, free_port, require, wait_until

PEARL = url_of("pearl")
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_the_public_url_alone_makes_check_deploy_clean(site):
    assert site.run("check", "--deploy", "--fail-level", "WARNING", check=False).returncode == 1
    site.env["WORDGUESS_PUBLIC_URL"] = "https://words.example.org"
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


@pytest.mark.parametrize(
    ("proxies", "address", "secure"),
    [(0, "127.0.0.1", False), (1, "192.0.2.2", True), (2, "192.0.2.1", True)],
)
def test_forwarded_headers_are_trusted_only_from_configured_proxies(
    db, settings, proxies, address, secure
):
    settings.PROXIES = proxies
    headers = {"X-Forwarded-For": "192.0.2.9, 192.0.2.1, 192.0.2.2", "X-Forwarded-Proto": "https"}
    request = Client().get("/healthz", headers=headers).wsgi_request
    assert (request.META["REMOTE_ADDR"], request.is_secure()) == (address, secure)


@pytest.fixture
def nginx(tmp_path):
    """Starts nginx on loopback with the server block of the docs, and trusts its certificate."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(program and shutil.which("openssl"), "nginx")
    started = []

    def start(port, upstream):
        subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
        files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
        command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files]
        subprocess.run(command, check=True, capture_output=True)
        block = re.search(r"```nginx\n(.*?\n}\n)", HOSTING.read_text(), re.S)[1]
        block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
            ":8000", f":{upstream}"
        )
        block = block.replace("/etc/letsencrypt/live/words.example.org", str(tmp_path))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
            f"http {{ access_log off; {folders} {block} }}"
        )
        started.append(subprocess.Popen([program, "-e", "stderr", "-c", tmp_path / "nginx.conf"]))
        wait_until((tmp_path / "pid").exists)
        return ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    yield start
    for process in started:
        process.terminate()
        process.wait()


def test_a_round_behind_nginx(site, nginx):
    port = free_port()
    public = f"https://localhost:{port}"
    site.env |= {"WORDGUESS_PUBLIC_URL": public, "WORDGUESS_PROXIES": "1"}
    trust = nginx(port, site.start().port)
    with Session(port) as player:
        player.connection = http.client.HTTPSConnection("localhost", port, context=trust)
        page = player.get("/")
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert player.get("/", {"Host": "other.example"}).status == 400
        guess = {"guess": "pearl", "row": 0}
        foreign = player.post(
            PEARL + "guess/", headers={"Origin": "https://other.example"}, **guess
        )
        assert foreign.status == 403
        reply = player.post(PEARL + "guess/", headers={"Origin": public}, **guess)
        assert f'data-link="{public}{PEARL}"' in reply.text
        assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
        forged = {"Origin": public, "X-Forwarded-For": "192.0.2.1"}
        player.post("/accounts/login/", headers=forged, username="ada", password="wrong")
    seen = site.python("from axes.models import *; print(AccessAttempt.objects.get().ip_address)")
    assert seen == "127.0.0.1"
