"""Arbitrary text in every field, query, cookie and path. The client raises on any 500."""

import copy
import io
import json
from contextlib import suppress
from http.cookies import SimpleCookie
from urllib.parse import quote

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import RefusedError
from game.pasted.rows import BadRowsError, Entry
from game.pasted.squares import DIGITS
from game.transfer.reading import read_file
from solver.antiwordle.rules import COLOURS
from solver.engine.rows import read_rows
from solver.lists import shipped
from solver.views.editing import read_grid
from tests.released import RELEASED

EXAMPLES = 10
AWKWARD = [
    *(
        "",
        " ",
        "\0",
        "\r\n",
        "9" * 30,
        "9" * 5000,
        "-1",
        "0",
        "5",
        "6",
        "1e9",
        "٥",
        "²",
        "５",
        "on",
    ),
    *("0001-01-01", "9999-12-31", "2026-02-30", "2026-03-01", "0001", "9999", "2026", "%", "İİİİİ"),
    *("America", "Mars/Olympus", "../zone", "/", "//", "/[", "http://[", "/play/5/1/?a=&&", "<b>"),
    *("crane", "crane:00000", "jumpy:01100", "00000", "survival", "0-0", "⬛🟨⬛⬛", "a@a.org"),
]
TEXT = st.sampled_from(AWKWARD) | st.text(max_size=30)

SOLVER = "row word colours cycle remove grid limit page pool next waiting confirm example"
QUERIES = {
    "/antiwordle/": f"{SOLVER} rules rank everyday rejected",
    "/antiwordle/pick/": "row rules everyday rejected",
    "/api/antiwordle/": f"{SOLVER} rules rank everyday rejected",
    "/wordle-solver/": f"{SOLVER} length hard rejected",
    "/api/wordle/": f"{SOLVER} length hard rejected",
    "/how-to-play/": "length opener tried try restart",
    "/review/": "guesses answer hard game",
    "/review/retry/": "game guess",
    "/replay/": "number length",
    "/antiwordle/play/replay/": "number length",
    "/play/5/1/": "challenge",
    "/stats/5/history/": "page",
    "/antiwordle/play/stats/": "page",
    "/accounts/login/": "next",
    "/preferences/": "back",
    "/join/": "code",
    "/devices/link/": "code next",
}
FORMS = {
    "/stats/carried/": "played win_rate streak best_streak wins_1",
    "/groups/new/": "name nickname game",
    "/devices/new/": "next",
    "/devices/link/": "code next",
    "/words/new/": "words title clue",
    "/play/5/1/guess/": "guess row player",
    "/play/5/1/hint/": "guess row",
    "/antiwordle/play/1/guess/": "guess row",
    "/preferences/": (
        "length hard daily_first theme contrast keyboard antiwordle_rules display_name next"
    ),
    "/accounts/signup/": "username email password1 password2 next",
    "/accounts/login/": "username password next",
    "/accounts/logout/": "next",
    "/accounts/password_reset/": "email",
    "/accounts/password_change/": "username old_password new_password1 new_password2",
    "/accounts/email/": "email password",
    "/accounts/delete/": "username password",
    "/accounts/import/": "file shown_at",
    "/admin/login/": "username password next",
}
PATHS = [
    *("/play/{}/{}/", "/play/5/{}/give-up/", "/daily/{}/", "/daily/5/{}/", "/stats/{}/", "/{}/{}"),
    *(
        "/archive/5/{}/{}/",
        "/rounds/{}/",
        "/rounds/{}/review/",
        "/accounts/reset/{}/{}/",
        "/static/{}",
    ),
    *("/antiwordle/play/{}/", "/antiwordle/play/daily/{}/", "/antiwordle/play/stats/{}/"),
    "/antiwordle/play/rounds/{}/par/",
]


def fields(names):
    return st.dictionaries(st.sampled_from(names.split()), st.lists(TEXT, min_size=1, max_size=2))


@pytest.mark.parametrize("url", QUERIES)
@given(data=st.data(), htmx=st.sampled_from(["", "true"]))
@settings(max_examples=EXAMPLES)
def test_any_query(guest, url, data, htmx):
    query = data.draw(fields(QUERIES[url]))
    assert guest.client.get(url, query, headers={"HX-Request": htmx}).status_code < 500


@pytest.mark.parametrize("url", FORMS)
@given(data=st.data(), signed_in=st.booleans())
@settings(max_examples=EXAMPLES)
def test_any_form(member, settings, url, data, signed_in):
    settings.SENDS_MAIL = True
    client = Client()
    if signed_in:
        client.force_login(member.user)
    assert client.post(url, data.draw(fields(FORMS[url]))).status_code < 500


@pytest.mark.parametrize("path", PATHS)
def test_any_path(guest, path):
    quoted = [quote(text, safe="") for text in AWKWARD]
    pairs = [pair for text in quoted for pair in ((text, "1"), ("5", text))]
    for url in {path.format(*pair) for pair in pairs}:
        # As htmx asks, which spares drawing the error page each time.
        reply = guest.client.get("/" + url.lstrip("/"), headers={"HX-Request": "true"})
        assert reply.status_code < 500


@given(
    st.sampled_from(
        ["tz", "sessionid", "csrftoken", "messages", "seen_intro", "guest", "challenge"]
    ),
    TEXT,
)
def test_any_cookie(db, name, value):
    header = f"{name}={SimpleCookie().value_encode(value)[1]}".encode().decode("latin-1")
    assert Client().get("/daily/", HTTP_COOKIE=header).status_code == 200


ROWS = st.tuples(st.text("aelrs", min_size=5, max_size=5), st.text("012", min_size=5, max_size=5))


@given(st.lists(TEXT | ROWS.map(":".join), max_size=4))
@settings(max_examples=10 * EXAMPLES)
def test_any_rows_are_read_or_refused(texts):
    with suppress(BadRowsError):
        rows = read_rows([*map(Entry.parse, texts)], shipped.everyday_lexicon(5), COLOURS)
        assert shipped.everyday_lexicon(5).fitting(rows).any() or rows[-1].is_exact


@given(st.lists(TEXT | st.sampled_from([*DIGITS, "\n"])).map("".join))
def test_any_grid_is_read_or_refused(text):
    with suppress(BadRowsError):
        assert {len(entry.colours) for entry in read_grid(text, (5, 4, 6)).rows} in ({4}, {5}, {6})


EXPORT = json.loads((RELEASED / "export-1.json").read_text())
TIMES = st.sampled_from(["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "\ud800"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | TIMES,
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=7,
)


@given(st.data(), JSON)
@settings(max_examples=10 * EXAMPLES)
def test_any_change_to_an_export_is_imported_or_refused(guest, data, value):
    document = copy.deepcopy(EXPORT)
    parts = [document, document["preferences"], *document["rounds"], *document["antiwordle_rounds"]]
    part = parts[data.draw(st.integers(0, len(parts) - 1))]
    part[data.draw(st.sampled_from(sorted(part)))] = value
    with suppress(RefusedError):
        read_file(io.BytesIO(json.dumps(document).encode()))
        assert "Imported" in guest.upload(document).text()


@given(st.binary(min_size=1))
def test_any_bytes_are_refused_as_an_export(content):
    with pytest.raises(RefusedError):
        read_file(io.BytesIO(content))
