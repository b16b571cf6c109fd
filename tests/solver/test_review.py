import numpy as np
import pytest

from game.models import Round
from game.rules import Board
from solver.wordle.review import ignored_clues, luck
from tests.support.browsing import url_of

PEARL = url_of("pearl")


def review_after(browser, *moves):
    end = browser.play(PEARL, *moves)
    return browser.get(end.attribute("a[href$='/review/']", "href"))


def test_each_row_is_judged(guest):
    page = review_after(guest, "fuzzy", "?", "plate", "pearl")
    rows = [" ".join(row.text.split()) for row in page.all(".reviewed")]
    assert "3,128 → 2,059" in rows[0]
    assert "You took a hint" in rows[1]
    assert "pearl" in rows[2].partition("After:")[2]
    assert "→ solved" in rows[3]
    skills = [int(bar["value"]) for bar in page.all(".meters label:first-child progress")]
    assert skills[0] < 50 < skills[1]
    assert len(page.all(".bars tbody tr")) == 5
    assert page.all("#solver-line .row")[-1].text == "pearl"


@pytest.mark.parametrize("hard", ["on", "off"])
def test_playing_the_solvers_line_is_full_skill(guest, new_browser, hard):
    copier = new_browser()
    for browser in (guest, copier):
        browser.post("/preferences/", hard=hard)
    line = [row.text for row in review_after(guest, "pearl").all("#solver-line .row")]
    assert review_after(copier, *line).text("[data-review=skill]") == "100"


def test_a_round_with_no_moves_has_a_review(guest):
    link = guest.post(PEARL + "give-up/").attribute("a[href$='/review/']", "href")
    assert guest.get(link).text("[data-review=skill]") == "–"


def test_only_the_owner_and_only_afterwards(guest, member):
    member.play(PEARL, "crane")
    url = f"/rounds/{Round.objects.get().pk}/review/"
    assert member.get(url).status == 404
    member.play(PEARL, "pearl")
    guest.win("pearl")
    assert (member.get(url).status, guest.get(url).status) == (200, 404)


def test_luck_ranks_the_outcome_among_those_risked():
    patterns = np.array([0, 0, 0, 1, 242])
    assert [luck(patterns, got, 242) for got in (0, 1, 242)] == [30, 70, 90]
    assert luck(np.array([0, 1]), 0, 242) is None


@pytest.mark.parametrize(
    ("word", "clues"),
    [
        ("learn", []),
        ("beard", []),
        ("heist", ["left out R", "used the sunk I"]),
        ("rarer", ["didn’t keep E in place 2", "repeated the ruled-out R in place 3"]),
        ("refer", ["used the sunk extra E"]),
    ],
)
def test_ignored_clues(word, clues):
    assert list(ignored_clues(Board("pearl", ("eerie",)).rows, word)) == clues
