import http.client
import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress

import pytest
from django.test import Client

from game.pasted.files import MOST_BYTES
from game.web import limits
from tests.support.browsing import url_of
from tests.support.compose import ROOT, services
from tests.support.sites import Session, free_port, require, wait_until
from tests.support.times import chat_of, result

PEARL = url_of("pearl")
HOSTING = ROOT / "docs" / "hosting.md"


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


@pytest.mark.parametrize(
    ("hop", "address"),
    [("127.0.0.9:51234", "127.0.0.9"), ("[::9]:51234", "::9"), ("::9", "::9"), ("[]", "127.0.0.1")],
)
def test_an_address_is_read_with_or_without_its_port(db, settings, hop, address):
    settings.PROXIES = 1
    request = Client().get("/healthz", headers={"X-Forwarded-For": hop}).wsgi_request
    assert request.META["REMOTE_ADDR"] == address


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"Origin": "https://testserver"}, "WORDGUESS_PUBLIC_URL"),
        ({"Origin": "https://words.example.org"}, "WORDGUESS_PUBLIC_URL"),
        ({"Host": "words.example.org"}, "WORDGUESS_PUBLIC_URL"),
        ({"Origin": "null"}, "Referrer-Policy"),
    ],
)
def test_a_form_that_a_proxy_spoils_names_the_true_cause(db, headers, cause):
    reply = Client(enforce_csrf_checks=True).post(PEARL + "guess/", headers=headers)
    assert cause in reply.text
    assert "cookies" not in reply.text


@pytest.mark.parametrize("proxies", [0, 1])
def test_a_limit_behind_an_undeclared_proxy_names_the_setting(
    db, admin_client, settings, tmp_path, monkeypatch, proxies
):
    settings.RATE_LIMIT, settings.DATA_DIR, settings.PROXIES = True, tmp_path, proxies
    monkeypatch.setattr(limits, "NEW_GUESTS", limits.NEW_GUESTS._replace(times=0))
    headers = {"X-Forwarded-For": "192.0.2.1"}
    replies = [
        Client().post("/play/new/", headers=headers),
        admin_client.get("/admin/", headers=headers),
    ]
    assert ["WORDGUESS_PROXIES" in reply.text for reply in replies] == [not proxies] * 2


def nginx(folder, port, upstream, public):
    """With the server block of the docs."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(program and shutil.which("openssl"), "nginx")
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files]
    subprocess.run(command, check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?\n}\n)", HOSTING.read_text(), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    block = block.replace("/etc/letsencrypt/live/words.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {folders} {block} }}"
    )
    process = subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"])
    return process, folder / "fullchain.pem"


def caddy(folder, port, upstream, public):
    """With Compose's command and the Caddyfile, after options that keep it to this test."""
    require(shutil.which("caddy"), "Caddy")
    service = services(folder, ["https"], f"WORDGUESS_PUBLIC_URL={public}/")["proxy"]
    options = ["admin off", "default_bind 127.0.0.1", "skip_install_trust"]
    options += ["auto_https disable_redirects", f"storage file_system {folder}/storage"]
    lines = ["{", *options, "}", (ROOT / "Caddyfile").read_text()]
    (folder / "Caddyfile").write_text("\n".join(lines))
    own = {"PATH": os.environ["PATH"], "HOME": str(folder), "UPSTREAM": f"127.0.0.1:{upstream}"}
    process = subprocess.Popen(service["command"], cwd=folder, env=service["environment"] | own)
    return process, folder / "storage/pki/authorities/local/root.crt"


@pytest.fixture(params=[nginx, caddy])
def player(request, site, tmp_path):
    """At the site's public address, which is a shipped proxy's on loopback."""
    port = free_port()
    public = f"https://localhost:{port}"
    site.env |= {"WORDGUESS_PUBLIC_URL": f"{public}/", "WORDGUESS_PROXIES": "1"}
    process, authority = request.param(tmp_path, port, site.start().port, public)

    def is_up():
        assert process.poll() is None
        with suppress(OSError):
            trust = ssl.create_default_context(cafile=authority)
            session.connection = http.client.HTTPSConnection("localhost", port, context=trust)
            return session.get("/healthz").status == 200

    with process, Session(port) as session:
        try:
            wait_until(is_up)
            session.public = session.headers["Origin"] = public
            yield session
        finally:
            process.kill()


@pytest.mark.outside
def test_a_round_and_the_largest_chat_through_a_shipped_proxy(site, player):
    assert "max-age=31536000" in player.get("/").headers["Strict-Transport-Security"]
    guess = {"guess": "pearl", "row": 0}
    foreign = player.post(PEARL + "guess/", headers={"Origin": "https://other.example"}, **guess)
    assert foreign.status == 403
    reply = player.post(PEARL + "guess/", **guess)
    assert f'data-link="{player.public}{PEARL}"' in reply.text
    assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))

    made = player.post("/groups/new/", htmx=False, name="Us", nickname="Ada", game="times")
    url = made.headers["Location"] + "results/"
    talk = chat_of(("Bo", "so " * 300)).encode()
    chat = (chat_of(("Bo", result())).encode() + talk * (MOST_BYTES // len(talk) + 1))[:MOST_BYTES]
    assert (len(chat), "card senders" in player.upload(chat, url).text) == (MOST_BYTES, True)
    refusal = player.upload(chat + b" ", url)
    assert (refusal.status, "50 MB" in refusal.text) == (422, True)

    forged = {"X-Forwarded-For": "192.0.2.1"}
    player.post("/accounts/login/", headers=forged, username="ada", password="wrong")
    seen = site.python("from axes.models import *; print(AccessAttempt.objects.get().ip_address)")
    assert seen == "127.0.0.1"
