"""The Wordle solver and the review, on words that aren't English."""

import json
import subprocess
import sys

import pytest

from game.words.languages import LANGUAGES
from game.words.series import series_of
from wordguess import solvers
from wordguess.terminal import solve


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("language", "answer"), [("es", "sueño"), ("fr", "trône"), ("de", "träne")]
)
def test_following_the_picks_finds_the_word(language, answer, hard):
    rows = []
    while pick := solvers.wordle(rows, language=language, hard=hard).pick:
        assert pick in series_of(5, language).answers
        rows.append((pick, solvers.colours(pick, answer, language)))
    assert (len(rows) <= 6, rows[-1][0]) == (True, LANGUAGES[language].alphabet.fold(answer))


def test_one_question_has_one_answer(guest, capsys):
    advice = solvers.wordle(["SEÑOR 21110"], language="es")
    assert advice.answers == ["sueño"]
    assert guest.api("wordle", "señor:21110", language="es") == advice.as_json()
    solve.main(["wordle", "señor", "21110", "--language", "es", "--json"])
    assert json.loads(capsys.readouterr().out) == advice.as_json()
    page = guest.get("/wordle-solver/", {"row": "señor:21110", "language": "es"})
    assert page.attribute("[data-pick]", "data-pick") == "sueño"


def test_choosing_a_language_on_the_page_takes_its_length(guest):
    sent = {"word": ["Groß", ""], "colours": ["22222", ""], "length": "6", "language": "de"}
    assert guest.get("/wordle-solver/", sent).status == 200
    assert "error" in guest.api("wordle", language="de", length=6)


def test_a_review_keeps_a_languages_own_letters(guest):
    pasted = "La palabra del día #1234 3/6\nÁrbol, señor, SUEÑO"
    review = guest.client.get("/api/review/", {"guesses": pasted, "language": "es"}).json()
    assert [row["word"] for row in review["rows"]] == ["arbol", "señor", "sueño"]
    page = guest.get("/review/", {"guesses": "negro sueño", "language": "es"})
    assert guest.get(page.attribute("#review-link", "value")).text("h1 .word") == "sueño"
    assert not page.all("#dots, #keep")
    with pytest.raises(solvers.BadInputError, match="SUEÑO"):
        solvers.review("crane sueño")


def test_a_language_that_is_not_used_is_not_read():
    program = (
        "import sys; opened = [];"
        "sys.addaudithook(lambda event, about: event == 'open' and opened.append(str(about[0])));"
        "from wordguess import solvers; solvers.wordle(language='fr');"
        "print({path.split('/')[-2] for path in opened if '/fixtures/words/' in path})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "{'fr'}\n"
