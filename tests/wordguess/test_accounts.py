import re

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session

from game.models import Round
from game.players.models import Player
from game.stats.models import Statistics
from tests.support.browsing import url_of
from tests.support.saying import Said
from wordguess.accounts.forms import SignInForm
from wordguess.accounts.models import TAKEN, User
from wordguess.accounts.views import PasswordChangeView

GOOD = "battery staple"
WEAK = {"new_password1": "password", "new_password2": "password"}


@pytest.mark.parametrize(("chosen", "typed"), [("Grace", " gRACE "), ("Émile", "éMILE")])
def test_a_username_matches_in_any_case(guest, new_browser, chosen, typed):
    guest.sign_up(chosen)
    other = new_browser()
    assert other.sign_up(typed).says(TAKEN, "[role=alert]")
    assert other.sign_in(typed).text(".signed-in b") == chosen


def test_a_weak_password_is_explained_and_the_name_kept(guest):
    page = guest.sign_up("Grace", "password")
    assert page.says("password_too_common", "[role=alert]")
    assert page.attribute("[name=username]", "value") == "Grace"


@pytest.mark.parametrize(
    ("url", "fields", "faulty"),
    [
        ("signup", {"username": "Grace", "password1": "123", "password2": "123"}, "password1"),
        ("signup", {"username": "Grace", "password1": GOOD, "password2": "x"}, "password2"),
        ("signup", {"username": "Grace", "email": "x", "password1": "123"}, "email"),
        ("login", {"username": "Ada"}, "password"),
        ("password_change", {"old_password": "correct horse", **WEAK}, "new_password1"),
        ("email", {"password": "wrong"}, "password"),
        ("import", {}, "file"),
    ],
)
def test_the_first_field_at_fault_has_the_focus(guest, member, url, fields, faulty):
    page = (guest if url in ("signup", "login") else member).post(f"/accounts/{url}/", **fields)
    assert [field["name"] for field in page.all("[autofocus]")] == [faulty]
    assert page.all("[autofocus] + [role=alert]")


def test_forms_suit_password_managers(guest):
    def hints(url):
        return [field["autocomplete"] for field in guest.get(url).all("main [autocomplete]")]

    assert hints("/accounts/login/") == ["username", "current-password"]
    assert hints("/accounts/signup/") == ["username", "email", "new-password", "new-password"]


def test_sign_in_returns_to_where_it_started(guest, member):
    form = guest.get(guest.get("/play/6/7/").attribute("#sign-in", "href"))
    assert guest.sign_in(next=form.attribute("main [name=next]", "value")).board_url == "/play/6/7/"


@pytest.mark.parametrize("target", ["//evil.example", "https://evil.example", "javascript:x"])
@pytest.mark.parametrize("action", ["sign_in", "sign_up"])
def test_next_never_leaves_the_site(guest, member, action, target):
    assert getattr(guest, action)(next=target).response.redirect_chain == [("/", 302)]


def test_a_lockout_holds_one_name_for_a_while(guest, member, new_browser, clock):
    User.objects.create_user("Alan", password="correct horse")
    for attempt in range(8):
        guest.sign_in("ADA" if attempt % 2 else "ada", "wrong")
    page = guest.sign_in()
    assert (page.status, page.response["Retry-After"]) == (429, "900")
    assert new_browser().sign_in("Alan").all("html[data-account]")
    clock.shift(901)
    assert guest.sign_in().all("html[data-account]")


def test_after_sign_out_nothing_of_the_account_shows(member):
    member.post("/preferences/", theme="dark")
    member.win("cloud")
    member.play(url_of("pearl"), "eerie")
    page = member.post("/accounts/logout/")
    assert (page.rows, page.stats["played"]) == ([], "0")
    assert page.attribute("html", "data-theme") == "system"
    assert "Ada" not in page.html
    assert page.says("signed_out", "#message [data-tag=signed-out]")


def test_changing_the_password_signs_other_devices_out(member, guest):
    guest.sign_in()
    new = {"new_password1": "battery staple", "new_password2": "battery staple"}
    member.post("/accounts/password_change/", old_password="correct horse", **new)
    assert member.is_signed_in
    assert not guest.is_signed_in


def test_reset_by_email(guest, member, settings, mailoutbox):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://words.example.org"
    member.post("/accounts/email/", email="ada@example.org", password="correct horse")
    guest.post("/accounts/password_reset/", email="ADA@example.org")
    link = re.search(r"https://words.example.org(\S+)", mailoutbox[0].body)[1]
    form_url = guest.get(link).response.redirect_chain[-1][0]
    assert guest.post(form_url, **WEAK).says(
        "password_too_common", "#id_new_password1[autofocus] + div"
    )
    guest.post(form_url, new_password1="battery staple", new_password2="battery staple")
    assert guest.sign_in(password="battery staple").all("html[data-account]")
    assert guest.get(link).says("link_expired")


def test_without_mail_the_page_says_what_to_do(guest):
    assert "wordguess changepassword" in guest.get("/accounts/password_reset/").text()


def test_deleting_needs_the_password_and_takes_the_data(member):
    member.win("cloud")
    assert member.post("/accounts/delete/", password="wrong").says("wrong_password")
    assert Round.objects.exists()
    page = member.post("/accounts/delete/", password="correct horse")
    assert page.says("account_deleted", "[data-tag=signed-out]")
    assert not any(model.objects.exists() for model in (User, Player, Round, Statistics))


def lock_out(browser):
    for _ in range(8):
        page = browser.sign_in(password="wrong")
    return page


def test_a_lockout_gives_the_true_wait_and_ends_with_a_new_password(guest, member, clock):
    lock_out(guest)
    clock.shift(600)
    page = guest.sign_in()
    assert page.says(Said("retry_in_minutes", minutes=5), "main")
    assert page.all("main a[href='/accounts/password_reset/']")
    member.user.set_password("battery staple")
    member.user.save()
    assert guest.sign_in(password="battery staple").all("html[data-account]")


@pytest.mark.parametrize("sends_mail", [True, False])
def test_a_reset_is_promised_only_where_mail_is_sent(guest, member, settings, sends_mail):
    settings.SENDS_MAIL = sends_mail
    for page in (lock_out(guest), guest.get("/accounts/signup/"), member.get("/accounts/email/")):
        assert ("reset" in page.text("main").lower()) == sends_mail
    guest.sign_up("Grace", email="grace@example.org")
    assert User.objects.get(username="Grace").email == "grace@example.org"


def test_wrong_passwords_from_one_ipv6_network_count_together(guest, member):
    for attempt in range(8):
        guest.client.defaults["REMOTE_ADDR"] = f"2001:db8::{attempt + 1}"
        guest.sign_in(password="wrong")
    assert guest.sign_in().status == 429
    guest.client.defaults["REMOTE_ADDR"] = "2001:db8:1::1"
    assert guest.sign_in().status == 200


def test_a_deleted_account_leaves_no_failed_sign_ins(guest, member):
    lock_out(guest)
    assert AccessAttempt.objects.exists()
    member.post("/accounts/delete/", password="correct horse")
    assert not AccessAttempt.objects.exists()


@pytest.mark.parametrize("name", ["Ada", "ADA"])
def test_the_admin_names_a_taken_username(member, admin_client, name):
    fields = {"username": name, "password1": "battery staple", "password2": "battery staple"}
    form = admin_client.post("/admin/accounts/user/add/", fields).context["adminform"].form
    assert list(form.errors) == ["username"]


def test_sign_in_by_an_email_address_that_one_account_has(guest, member, new_browser):
    User.objects.update(email="ada@example.org")
    assert guest.sign_in(" ADA@example.org ").all("html[data-account]")


def test_an_email_address_stays_its_first_holders(guest, member, new_browser, clock):
    guest.sign_up("Older")
    member.post("/accounts/email/", email="ada@example.org", password="correct horse")
    guest.post("/accounts/email/", email="ADA@example.org", password="correct horse")
    new_browser().sign_up("Alan", GOOD, email="ada@example.org")
    assert new_browser().sign_up("Ada@example.org").says(TAKEN, "[role=alert]")
    member.post("/accounts/email/", email="Ada@example.org", password="correct horse")
    assert new_browser().sign_in("ada@example.org").text(".signed-in b") == "Ada"
    refused = new_browser().sign_in("ada@example.org", GOOD)
    assert refused.says(SignInForm.error_messages["invalid_email"], "[role=alert]")


def test_a_deleted_account_leaves_no_session_and_its_other_browser_is_told(guest, member):
    guest.sign_in()
    member.post("/accounts/delete/", password="correct horse")
    assert not Session.objects.exists()
    assert guest.get("/stats/").attribute("#absence", "data-absence") == "signed-out"


def test_an_email_address_gives_no_more_tries(guest, member):
    User.objects.update(email="ada@example.org")
    lock_out(guest)
    assert guest.sign_in("ada@example.org").status == 429


def test_a_wrong_old_password_changes_nothing_and_says_so(member, guest):
    same = {"new_password1": "correct horse", "new_password2": "correct horse"}
    form = member.get("/accounts/password_change/")
    for page in (
        member.submit(form, "main form", old_password="wrong", **same),
        member.post("/accounts/password_change/", old_password="wrong", **same),
    ):
        assert page.says("password_incorrect", "[role=alert]")
    assert not guest.submit(form, "main form", old_password="wrong", **same).says(
        PasswordChangeView.success_message
    )


def test_a_device_that_a_new_password_signed_out_is_told(member, guest):
    guest.sign_in()
    board = member.get(url_of("pearl"))
    member.user.set_password(GOOD)
    member.user.save()
    assert member.submit(board, "#guess-form", guess="crane").status == 403
    for browser in (member, guest, guest):
        page = browser.get("/stats/")
        assert page.attribute("#absence", "data-absence") == "signed-out"
    assert not guest.submit(page, "#absence").all("#absence")
    assert not member.sign_in(password=GOOD).all("#absence")


def test_signing_in_after_a_reload_of_the_front_page_opens_the_accounts_round(guest, member):
    member.play(url_of("pearl"), "eerie")
    reloaded = guest.get(guest.get("/?practice").attribute("html", "data-address"))
    form = guest.get(reloaded.attribute("#sign-in", "href"))
    page = guest.submit(form, "main form", username="Ada", password="correct horse")
    assert page.rows == ["eerie:02100"]
