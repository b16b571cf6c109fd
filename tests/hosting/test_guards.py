import logging
from threading import Event

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import reverse
from filelock import FileLock

from game.rounds import play
from game.web import limits
from solver.site import searches
from solver.site.queue import BusyError, SearchQueue
from tests.support.browsing import url_of
from tests.support.pages import views
from tests.support.sites import Session, wait_until
from wordguess import middleware

PEARL = url_of("pearl")


@pytest.fixture
def tighten(settings, tmp_path, monkeypatch):
    settings.RATE_LIMIT, settings.DATA_DIR, settings.SENDS_MAIL = True, tmp_path, True
    return lambda name: monkeypatch.setattr(limits, name, getattr(limits, name)._replace(times=2))


ACTIONS = {
    "NEW_GUESTS": lambda browser, n: browser.post(PEARL + "guess/", guess="crane", row=0),
    "SIGN_UPS": lambda browser, n: browser.sign_up(f"user{n}"),
    "PASSWORD_CHECKS": lambda browser, n: browser.sign_in(f"user{n}"),
    "RESET_MAILS": lambda browser, n: browser.post("/accounts/password_reset/", email=f"{n}@a.org"),
    "MAILS_TO_ONE_PERSON": lambda browser, n: browser.post(
        "/accounts/password_reset/", email="a@a.org"
    ),
    "NEW_GROUPS": lambda browser, n: browser.post("/groups/new/", name="Us", nickname="Ada"),
    "NEW_SETS": lambda browser, n: browser.post("/words/new/", words="santa"),
    "IMPORTS": lambda browser, n: browser.upload(b"{}"),
    "SEARCHES": lambda browser, n: browser.get("/api/wordle/", {"row": ["match:02222"] * (n + 7)}),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_past_a_limit_the_answer_is_429_until_it_lapses(new_browser, tighten, clock, name):
    tighten(name)
    pages = [ACTIONS[name](new_browser(), n) for n in range(3)]
    assert [page.status == 429 for page in pages] == [False, False, True]
    assert "Too many" in pages[2].html
    clock.shift(int(pages[2].response["Retry-After"]))
    assert ACTIONS[name](new_browser(), 3).status != 429


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("NEW_SETS", "/words/new/"),
        ("NEW_GROUPS", "/groups/new/"),
        ("SIGN_UPS", "/accounts/signup/"),
        ("RESET_MAILS", "/accounts/password_reset/"),
    ],
)
def test_a_form_is_counted_before_it_is_read(guest, tighten, name, url):
    tighten(name)
    assert [guest.post(url).status == 429 for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: bytes(len(data))]
)
def test_a_damaged_cache_file_is_a_miss(guest, settings, damage):
    before = guest.api("wordle", "match:02222")
    for path in (files := list(settings.CACHES["default"]["LOCATION"].iterdir())):
        path.write_bytes(damage(path.read_bytes()))
    assert files
    assert guest.api("wordle", "match:02222") == before


def test_health_answers_to_any_host_name_and_nothing_else_does(db):
    client = Client(HTTP_HOST="192.0.2.7:8000")
    assert [client.get(url).status_code for url in ("/healthz", "/")] == [200, 400]


def test_a_limit_spares_other_addresses_and_those_already_playing(db, tighten, guest):
    tighten("NEW_GUESTS")

    def new_guest(address):
        return Client(REMOTE_ADDR=address).post("/play/new/").status_code

    guest.play(PEARL, "crane")
    assert [new_guest("127.0.0.1") for _ in range(2)] == [302, 429]
    assert [new_guest(f"2001:db8::{n}") for n in range(3)] == [302, 302, 429]
    assert guest.play(PEARL, "eerie").status == 200


def test_limits_hold_across_servers(site):
    del site.env["WORDGUESS_RATE_LIMIT"]
    ports, statuses = [site.start().port for _ in range(2)], []
    for attempt in range(limits.IMPORTS.times + 2):
        with Session(ports[attempt % 2]) as session:
            statuses.append(session.post("/accounts/import/").status)
    assert statuses == [400] * limits.IMPORTS.times + [429] * 2


def test_a_full_solver_queue_refuses_at_once_and_spares_the_rest(guest, monkeypatch):
    monkeypatch.setattr(searches.QUEUE, "places", 0)
    page = guest.get("/api/antiwordle/", {"row": "slate:00100", "rank": "survival"})
    assert (page.status, page.response["Retry-After"]) == (429, "2")
    assert guest.get("/api/antiwordle/", {"row": "slate:00100"}).status == 200


def test_a_search_gives_up_when_no_core_comes_free(guest, monkeypatch, tmp_path):
    queue = SearchQueue(tmp_path, cores=1, places=1, patience=0.05)
    monkeypatch.setattr(searches, "QUEUE", queue)
    query = {"row": "slate:00010", "rank": "survival"}
    with FileLock(queue.core_files[0]):
        page = guest.get("/api/antiwordle/", query)
    assert (page.status, page.response["Retry-After"]) == (429, "2")
    queue.patience = 60
    wait_until(lambda: not queue.pending)
    assert guest.get("/api/antiwordle/", query).status == 200, "its place is given back"


@pytest.mark.parametrize(
    ("url", "size", "limit"),
    [(PEARL + "guess/", 2**17, "64 KB"), ("/accounts/import/", 2**29, "500 MB")],
)
def test_too_large_is_413(guest, url, size, limit):
    response = guest.client.post(url, {}, CONTENT_LENGTH=str(size))
    assert response.status_code == 413
    assert limit in response.content.decode()


def test_a_worker_takes_in_one_very_large_file_at_a_time(guest, monkeypatch):
    monkeypatch.setattr(middleware, "LARGE_BYTES", 100)
    with middleware._LARGE_UPLOAD:
        assert guest.upload(b"{}").status == 429
        assert guest.get("/").status == 200
    assert [guest.upload(b"{}").status for _ in range(2)] == [400, 400]


def test_no_view_is_exempt_from_csrf(db):
    assert not [view for view in views() if hasattr(view, "csrf_exempt")]
    response = Client(enforce_csrf_checks=True).post(PEARL + "guess/", {"guess": "crane", "row": 0})
    assert response.status_code == 403
    assert b'class="brand"' in response.content


def test_a_400_and_a_500_are_in_the_sites_look(db, monkeypatch, caplog):
    client = Client(raise_request_exception=False)
    monkeypatch.setattr(play, "current_round", None)
    for response, status in (
        (client.get("/", HTTP_HOST="other.example"), 400),
        (client.get("/"), 500),
    ):
        assert response.status_code == status
        assert b'class="brand"' in response.content
    assert "Traceback" in caplog.text


def test_logs_hide_a_reset_token():
    (formatter,) = {h.formatter for h in logging.getLogger().handlers if h.name == "stderr"}
    record = logging.makeLogRecord(
        {"msg": reverse("password_reset_confirm", args=["MQ", "cx1-0123abcd"])}
    )
    assert formatter.format(record).endswith("/accounts/reset/MQ/[hidden]/")


def test_a_strange_charset_is_ignored(site):
    with Session(site.start().port) as session:
        for charset in ("hex", "utf-7"):
            headers = {"Content-Type": f"text/plain; charset={charset}"}
            assert session.get("/replay/?number=%2B2AA-", headers).status == 422


def test_requests_for_one_position_share_one_search(tmp_path):
    queue, release, searches = SearchQueue(tmp_path, cores=1, places=1, patience=0.01), Event(), []

    def search():
        searches.append(release.wait(30))
        return "advice"

    for _ in range(30):
        with pytest.raises(BusyError):
            queue.run("position", search)
    outcome = queue.pending["position"]
    release.set()
    assert (outcome.result(30), searches) == ("advice", [True])


def test_a_busy_solver_keeps_its_rows_and_counts_and_tries_again(guest, monkeypatch):
    guest.win("pearl", misses=3)
    review = guest.get(PEARL).attribute("#end [href$='review/']", "href")
    cache.clear()
    monkeypatch.setattr(searches.QUEUE, "places", 0)
    page = guest.get("/antiwordle/", {"row": "slate:00100", "rank": "survival"})
    possible = guest.api("antiwordle", "slate:00100")["possible"]
    assert "busy" in page.text("#results")
    assert str(possible) in page.text("#results")
    assert page.all("[value=slate]")
    assert page.all("noscript [http-equiv=refresh]")
    assert guest.get(review).response["Refresh"] == "2"
    assert guest.get("/how-to-play/").status == 200
