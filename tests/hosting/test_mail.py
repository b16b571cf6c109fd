"""Password reset through a real mail server on loopback, with each kind of TLS and a password."""

import gc
import re
import ssl
import subprocess
from email import message_from_bytes
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.sites import free_port
from wordguess.accounts.models import User
from wordguess.hosting import environment

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


@pytest.fixture(params=["smtp+tls", "smtp+ssl", "smtps"])
def mail_server(tmp_path, monkeypatch, request):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=mail"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *names], check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls, inbox = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    tls.load_cert_chain(certificate, key)

    async def receive(server, session, envelope):
        inbox.append(message_from_bytes(envelope.content).get_payload(decode=True).decode())
        return "250 OK"

    def check_password(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"site", b"p/ss#1"), handled=False)

    starting = {"tls_context": tls, "require_starttls": True}
    from_the_start = {"ssl_context": tls, "auth_require_tls": False}
    server = Controller(
        SimpleNamespace(handle_DATA=receive),
        hostname="127.0.0.1",
        port=free_port(),
        authenticator=check_password,
        **(starting if request.param == "smtp+tls" else from_the_start),
    )
    server.inbox, server.scheme = inbox, request.param
    server.start()
    yield server
    server.stop()


@pytest.fixture
def ask_for_a_reset(new_browser, member, mail_server, settings, monkeypatch):
    def ask(browser, password):
        monkeypatch.setenv(
            "MAIL", f"{mail_server.scheme}://site:{password}@127.0.0.1:{mail_server.port}"
        )
        for name, value in environment.email("MAIL").items():
            setattr(settings, name, value)
        settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://words.example.org"
        User.objects.update(email="ada@example.org")
        browser.get("/accounts/password_reset/")
        return browser.post("/accounts/password_reset/", email="ada@example.org")

    return ask


def test_a_locked_out_player_resets_their_password(guest, ask_for_a_reset, mail_server):
    assert [guest.sign_in(password="wrong").status for _ in range(8)][-1] == 429
    ask_for_a_reset(guest, "p%2Fss%231")
    (mail,) = mail_server.inbox
    form = guest.get(re.search(r"https://words.example.org(\S+)", mail)[1])
    guest.submit(form, "main form", new_password1="battery staple", new_password2="battery staple")
    assert guest.sign_in(password="battery staple").all("html[data-account]")


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_refused_mail_is_logged_and_the_page_stays_true(
    guest, ask_for_a_reset, mail_server, caplog
):
    page = ask_for_a_reset(guest, "wrong")
    assert mail_server.inbox == []
    assert "No email?" in page.text("main")
    assert "SMTPAuthenticationError" in caplog.text
    # Django leaves a refused connection to the collector, and the logged traceback holds it.
    caplog.records[-1].exc_info = None
    gc.collect()
