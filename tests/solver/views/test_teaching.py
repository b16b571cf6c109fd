from collections import Counter

import pytest

from game.choices import LENGTHS
from game.rules.scoring import score
from game.words.lists import read_list
from game.words.series import series_of
from solver.lists import shipped
from solver.wordle.facts import Facts
from tests.support.saying import Said


def test_the_known_openers(guest):
    shown = guest.get("/how-to-play/").text("#openers")
    assert all(figure in shown for figure in ("TEARS 74", "RAISE 81", "ADIEU 167", "AUDIO 274"))


def test_the_examples_are_scored_by_the_real_rule(guest):
    page = guest.get("/how-to-play/")
    marks = [tile["class"].split()[1] for tile in page.all("[data-example=two-copies] .tile")]
    assert marks == ["sunk", "loose", "loose", "sunk", "sunk"]


@pytest.mark.parametrize("length", LENGTHS)
def test_the_answers_bear_out_each_claim(length):
    facts, series = Facts(shipped.game_lexicon(length)), series_of(length)
    best = facts.best[0]
    classes = Counter(score(best.word, answer) for answer in series.answers)
    assert best.mean_left == pytest.approx(sum(n * n for n in classes.values()) / facts.answers)
    assert facts.with_qu / facts.with_q > 0.9
    assert "y" in facts.no_vowel[0]
    assert facts.no_vowel_with_y / len(facts.no_vowel) > 0.7
    assert facts.left_after_probe < facts.left_after_hopeful
    assert facts.trap_left < facts.trap_left_by_guessing
    dailies = [series.answer(number) for number in series.daily_numbers]
    plurals = [w for w in dailies if w.endswith("s") and w[:-1] in read_list("everyday")]
    assert len(plurals) < 0.02 * len(dailies) < facts.end_in_s * len(dailies)


@pytest.mark.parametrize(("typed", "place", "figure"), [(" Raise", 0, 80.7), ("tale", 1, 1864)])
def test_testing_an_opener(guest, typed, place, figure):
    assert guest.get("/how-to-play/", {"opener": typed}).numbers("#opener-result")[place] == figure


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("xxxxx", "not_in_dictionary"), ("cat", Said("too_short", length=5, count=3))],
)
def test_an_opener_that_is_no_word_is_refused(guest, typed, cause):
    assert guest.get("/how-to-play/", {"opener": typed}).says(cause, "#opener-result")


def test_the_practice_board_works_as_a_plain_form(guest):
    page = guest.get("/how-to-play/", {"tried": "leper", "try": "applx"})
    assert [field["value"] for field in page.all("[name=tried], [name=try]")] == ["leper", "applx"]
    assert page.says("not_in_dictionary", "#practice-said")
