import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.models import Round
from game.rules.board import Board
from game.words.series import series_of
from solver.engine.lexicon import Lexicon
from solver.wordle.review import ignored_clues, luck, review
from solver.wordle.strategy import WordleStrategy
from tests.support.browsing import url_of
from tests.support.together import play_daily

PEARL = url_of("pearl")


def review_after(browser, *moves):
    end = browser.play(PEARL, *moves)
    return browser.get(end.attribute("#end a[href$='/review/']", "href"))


def costliest(page):
    """The word that the verdict says cost the most, and its row."""
    found = "#verdict [data-code=cost_most]"
    return page.text(f"{found} .word"), page.numbers(found)


def skills(page):
    return [int(figure["data-skill"]) for figure in page.all("[data-row] [data-skill]")]


def test_each_row_is_judged(guest):
    page = review_after(guest, "fuzzy", "?", "plate", "pearl")
    rows = [" ".join(row.text.split()) for row in page.all(".reviewed")]
    assert "3,128 → 2,059" in rows[0]
    assert page.says("hint", "[data-row='1']")
    assert "pearl" in page.text("[data-row='2'] .word-list")
    assert page.says("solved", "[data-row='3']")
    assert skills(page)[0] < 60 < skills(page)[1]
    assert costliest(page) == ("fuzzy", [1])
    assert page.all("#solver-line .row")[-1].text == "pearl"


@pytest.mark.parametrize("hard", ["on", "off"])
def test_playing_the_solvers_line_is_full_skill(guest, new_browser, hard):
    copier = new_browser()
    for browser in (guest, copier):
        browser.post("/preferences/", hard=hard)
    line = [row.text for row in review_after(guest, "pearl").all("#solver-line .row")]
    assert review_after(copier, *line).text("[data-review=skill]") == "100"


def test_a_round_with_no_moves_has_a_review(guest):
    link = guest.post(PEARL + "give-up/").attribute("#end a[href$='/review/']", "href")
    assert guest.get(link).text("[data-review=skill]") == "–"


def test_only_the_owner_and_only_afterwards(guest, member):
    member.play(PEARL, "crane")
    url = f"/rounds/{Round.objects.get().pk}/review/"
    assert member.get(url).status == 404
    member.play(PEARL, "pearl")
    guest.win("pearl")
    assert (member.get(url).status, guest.get(url).status) == (200, 404)


def test_luck_ranks_the_outcome_among_those_risked():
    would_leave, even = np.array([3, 3, 3, 1, 0]), np.ones(5, int)
    assert [luck(would_leave, left, even) for left in (3, 1, 0)] == [30, 70, 90]
    assert luck(np.array([1, 0]), 0, np.array([1, 9])) == 55
    assert luck(np.array([1, 1]), 1, even[:2]) is None


@pytest.mark.parametrize(
    ("word", "clues"),
    [
        ("learn", {}),
        ("beard", {}),
        ("heist", {"missing": "R", "spent": "I"}),
        ("rarer", {"moved": "E", "misplaced": "R"}),
        ("refer", {"spent": "EE"}),
    ],
)
def test_ignored_clues(word, clues):
    assert ignored_clues(Board("pearl", ("eerie",)).rows, word) == clues


def test_a_last_try_that_cannot_win_has_no_skill(guest):
    page = guest.get(
        "/review/", {"guesses": "crane match batch hatch latch below", "answer": "watch"}
    )
    assert skills(page)[-1] == 0
    stab = guest.get(
        "/review/", {"guesses": "crane batch match hatch latch patch", "answer": "watch"}
    )
    assert "patch" not in stab.text("#verdict")
    assert page.numbers("[data-row='5'] [data-code=losses]")[0] == 100


def test_a_deliberate_probe_is_not_blamed(guest):
    end = guest.play(url_of("watch"), "crane", "match", "below", "watch")
    page = guest.get(end.attribute("#end a[href$='/review/']", "href"))
    assert (skills(page)[2] >= 80, page.all("[data-row='2'] [data-habit]")) == (True, [])


def test_a_daily_is_graded_against_what_a_daily_can_be(guest):
    page = guest.get(play_daily(guest).attribute("#end a[href$='/review/']", "href"))
    assert "1,926" in page.text("#judged-against")


TRAPS = [word for word in series_of(5).answers if word.endswith(("atch", "ight", "ound"))]
PROBES = ["blimp", "flown", "crwth", "swamp", "fuzzy"]


@given(
    st.sampled_from(TRAPS),
    st.lists(st.sampled_from(TRAPS + PROBES), max_size=5, unique=True),
    st.booleans(),
)
@settings(max_examples=40)
def test_the_solvers_move_is_100(answer, misses, is_weighted):
    lexicon = Lexicon(5, TRAPS + PROBES, TRAPS, [])
    if is_weighted:
        lexicon = lexicon.weighted({word: 1 + index % 7 for index, word in enumerate(TRAPS)})
    strategy = WordleStrategy(lexicon, hard=False)
    earlier = tuple(word for word in misses if word != answer)
    pick = strategy.picks(tuple(Board(answer, earlier).rows))[0].word
    reviewed = review(strategy, Board(answer, (*earlier, pick)).rows, strategy.picks)
    assert (reviewed[-1].verdict.skill, reviewed[-1].verdict.is_better) == (100, False)
