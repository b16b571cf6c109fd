import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.models import Round
from game.rules.board import Board
from game.words.series import series_of
from solver.engine.lexicon import Lexicon
from solver.wordle.review import ignored_clues, luck, review
from solver.wordle.search import WordleStrategy
from tests.support.browsing import url_of
from tests.support.together import play_daily

PEARL = url_of("pearl")


def review_after(browser, *moves):
    end = browser.play(PEARL, *moves)
    return browser.get(end.attribute("#end a[href$='/review/']", "href"))


def skills(page):
    return [int(figure["data-skill"]) for figure in page.all("[data-row] [data-skill]")]


def test_each_row_is_judged(guest):
    page = review_after(guest, "fuzzy", "?", "plate", "pearl")
    rows = [" ".join(row.text.split()) for row in page.all(".reviewed")]
    assert "3,128 → 2,059" in rows[0]
    assert "You took a hint" in rows[1]
    assert "pearl" in rows[2].partition(" left ")[2]
    assert "→ solved" in rows[3]
    assert skills(page)[0] < 60 < skills(page)[1]
    assert "fuzzy cost the most" in page.text("#verdict")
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


def test_a_last_try_that_cannot_win_has_no_skill(guest):
    page = guest.get(
        "/review/", {"guesses": "crane match batch hatch latch below", "answer": "watch"}
    )
    assert skills(page)[-1] == 0
    stab = guest.get(
        "/review/", {"guesses": "crane batch match hatch latch patch", "answer": "watch"}
    )
    assert "patch" not in stab.text("#verdict")
    assert "last try, and it couldn’t be the answer" in page.text("[data-row='5']")


def test_a_deliberate_probe_is_praised(guest):
    end = guest.play(url_of("watch"), "crane", "match", "below", "watch")
    probe = guest.get(end.attribute("#end a[href$='/review/']", "href")).text("[data-row='2']")
    assert "A good probe" in probe
    assert "Ignored" not in probe


def test_a_daily_is_graded_against_what_a_daily_can_be(guest):
    page = guest.get(play_daily(guest).attribute("#end a[href$='/review/']", "href"))
    assert "1,926 → solved" in page.text("[data-row='0']")


TRAPS = [word for word in series_of(5).answers if word.endswith(("atch", "ight", "ound"))]
PROBES = ["blimp", "flown", "crwth", "swamp", "fuzzy"]


@given(
    st.sampled_from(TRAPS),
    st.lists(st.sampled_from(TRAPS + PROBES), max_size=5, unique=True),
    st.booleans(),
)
@settings(max_examples=40)
def test_the_solvers_move_is_100_and_a_better_one_is_called_better(answer, misses, is_weighted):
    lexicon = Lexicon(5, TRAPS + PROBES, TRAPS, [])
    if is_weighted:
        lexicon = lexicon.weighted({word: 1 + index % 7 for index, word in enumerate(TRAPS)})
    strategy = WordleStrategy(lexicon, hard=False)
    earlier = tuple(word for word in misses if word != answer)
    pick = strategy.picks(tuple(Board(answer, earlier).rows))[0].word
    reviewed = review(strategy, Board(answer, (*earlier, pick)).rows, strategy.picks)
    assert (reviewed[-1].verdict.skill, reviewed[-1].verdict.is_better) == (100, False)
    for verdict in (entry.verdict for entry in reviewed[:5]):
        own, solvers = verdict.own, verdict.solvers
        if own.guesses <= solvers.guesses and own.loss <= solvers.loss:
            assert (verdict.skill, verdict.is_better) == (100, own != solvers)
        elif own.guesses >= solvers.guesses and own.loss >= solvers.loss:
            assert (verdict.skill < 100, verdict.is_better) == (True, False)
