"""The library and the command, beside the page and the JSON."""

import doctest
import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pytest

from game.words.lists import offensive
from wordguess import solvers
from wordguess.terminal import solve

DOC = Path(__file__).parents[2] / "docs" / "library.md"
PAGES = {"antiwordle": "/antiwordle/pick/", "wordle": "/wordle-solver/"}


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = solve.main(arguments)
        return status, *capsys.readouterr()

    return run


def flags_of(options):
    return [
        f"--{name}" if value is True else f"--{name}={value}" for name, value in options.items()
    ]


def query_of(rows, options):
    return {"row": rows, "pool": "common"} | {
        name: "on" if value is True else value for name, value in options.items()
    }


@pytest.mark.parametrize(
    ("solver", "rows", "options"),
    [
        ("antiwordle", [], {"rules": "lenient"}),
        ("antiwordle", ["jumpy:01100"], {}),
        ("antiwordle", ["jumpy:01100"], {"rules": "hard", "rank": "survival", "rejected": "mumms"}),
        ("antiwordle", ["jumpy:01100", "xxumx:00120"], {"everyday": True, "pool": "game"}),
        ("antiwordle", ["jumpy:01100", "mound:22222"], {}),
        ("wordle", ["match:02222"], {"hard": True, "limit": 0}),
        ("wordle", ["stream:010100"], {"length": 6, "pool": "everyday"}),
    ],
)
def test_the_page_the_json_the_command_and_the_library_agree(guest, command, solver, rows, options):
    query = query_of(rows, options)
    answer = guest.client.get(f"/api/{solver}/", query).json()
    assert json.loads(command(solver, *rows, "--json", *flags_of(options))[1]) == answer
    assert asdict(getattr(solvers, solver)(rows, **options)) == {"score": None} | answer
    headlines = guest.get(PAGES[solver], query).all("[data-pick]")
    assert [word["data-pick"] for word in headlines] == [answer["pick"]] * ("score" not in answer)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (["cran:0010"], {}),
        (["crane:00100", "crane:00000"], {}),
        (["crane:ggygg"], {}),
        ([], {"rules": "easy"}),
    ],
)
def test_bad_input_gets_the_pages_sentence(guest, command, rows, options):
    fault = guest.client.get("/api/antiwordle/", query_of(rows, options)).json()
    assert command("antiwordle", *rows, *flags_of(options)) == (2, "", fault["error"] + "\n")
    with pytest.raises(solvers.BadInputError) as refusal:
        solvers.antiwordle(rows, **options)
    raised = refusal.value
    assert {"error": str(raised), "code": raised.code, "rows": raised.rows} == fault


def test_rows_may_be_written_as_people_write_them(command):
    clean = solvers.wordle(["crane:10100", "match:02222"])
    for rows in (" CRANE ybybb\r\n\r\nmatch BGGGG\n", [("crane", "10100"), "match 0 2 2 2 2"]):
        assert solvers.wordle(rows) == clean
    assert command("antiwordle", "mufti", "rybbb") == command("antiwordle", "mufti:21000")


def test_a_review_is_the_same_everywhere(guest):
    query = {"guesses": "crane tiger", "answer": "their", "hard": "on"}
    answer = guest.client.get("/api/review/", query).json()
    assert asdict(solvers.review(["Crane", "tiger"], "their", hard=True)) == answer
    skills = [
        int(skill["data-skill"]) for skill in guest.get("/review/", query).all("[data-skill]")
    ]
    assert skills == [row["skill"] for row in answer["rows"]] != []
    fault = guest.client.get("/api/review/", {"guesses": "crane tig"})
    with pytest.raises(solvers.BadInputError) as refusal:
        solvers.review("crane tig")
    assert (fault.status_code, fault.json()) == (
        400,
        {"error": str(refusal.value), "code": "no_guesses"},
    )


def test_an_offensive_last_row_is_not_listed():
    rude = min(word for word in offensive() if len(word) == 5)
    assert solvers.wordle([f"{rude}:22222"]).answers == []


def test_other_sites_may_read_the_json_and_no_page(guest):
    for url in ("/api/wordle/", "/api/antiwordle/?row=x", "/api/review/", "/api/nothing/"):
        response = guest.client.get(url)
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response
    for url in ("/wordle-solver/", "/accounts/export.json"):
        assert "Access-Control-Allow-Origin" not in guest.client.get(url)


def test_the_docs_examples(site):
    assert doctest.testfile(str(DOC), module_relative=False, encoding="utf-8") == (0, 7)
    typed, shown = re.search(r"\$ wordguess (.*?)\n(.*?)```", DOC.read_text("utf-8"), re.S).groups()
    assert site.run(*typed.split()).stdout == shown
    assert not site.folder.exists()


def test_it_plays_along_on_a_terminal():
    ours, theirs = pty.openpty()
    first = solvers.antiwordle().pick
    second = solvers.antiwordle(rejected=[first]).pick
    os.write(ours, b"rejected\n00000\nundo\njumpy 0110\nJumpy byybb\nmound rrrrr\n")
    environment = {name: text for name, text in os.environ.items() if name != "NO_COLOR"}
    command = [sys.executable, "-m", "wordguess", "solve", "antiwordle"]
    shown = b""
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as game:
        os.close(theirs)
        with (
            suppress(OSError),
            os.fdopen(ours, "rb", buffering=0) as screen,
        ):  # It ends with an error.
            while text := screen.read(4096):
                shown += text
    prompts = re.findall(r"([A-Z]{5})> ", shown.decode())
    assert [word.lower() for word in prompts[:2] + prompts[3:5]] == [first, second, second, second]
    assert all(said in shown for said in (b"needs 5 colours", b"\033[30;103m U ", b"score is 2."))
    assert game.returncode == 0
