from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.choices import LENGTHS
from game.errors import RefusedError
from game.rules.board import HINT, Board, State
from game.rules.narration import explain_spare_copy
from game.rules.scoring import Hint, Mark, score
from game.words.series import series_of
from tests.support.browsing import MISSES
from tests.support.saying import Said, refusal


def board(answer, *moves, hard=False):
    made = Board(answer, hard=hard)
    for move in moves:
        made = made.replay(move)
    return made


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("pearl", "eerie", "02100"),
        ("eaten", "geese", "01100"),
        ("those", "geese", "00022"),
        ("float", "balsa", "01100"),
        ("elder", "error", "20002"),
    ],
)
def test_scoring_takes_two_passes(answer, guess, marks):
    assert "".join(str(mark.value) for mark in score(guess, answer)) == marks


@given(st.text("abc", min_size=5, max_size=5), st.text("abc", min_size=5, max_size=5))
def test_a_letter_is_marked_as_often_as_both_words_hold_it(guess, answer):
    marks = score(guess, answer)
    for letter in "abc":
        found = sum(g == letter and m is not Mark.SUNK for g, m in zip(guess, marks, strict=True))
        assert found == min(guess.count(letter), answer.count(letter))


def test_a_spare_copy_is_explained():
    note = explain_spare_copy(board("float", "balsa").rows[0])
    assert (note.code, note.values) == ("spare_copy", {"count": 1, "letter": "A"})
    assert explain_spare_copy(board("float", "fuzzy").rows[0]) == ""


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", Said("no_word", length=5)),
        ("cat", "too_short"),
        ("cranes", "too_long"),
        ("xxxxx", Said("not_in_dictionary", word="XXXXX")),
        ("Crane ", Said("already_tried", word="CRANE")),
        ("сrane", "not_letters"),
        (HINT, "not_letters"),
    ],
)
def test_each_refusal_has_its_own_message(typed, reason):
    with refusal(reason):
        board("pearl", "crane").guess(typed)


def test_case_and_spaces_do_not_matter():
    assert board("pearl").guess("\u00a0 PeArL\r\n").state is State.WON


def test_six_misses_lose_and_a_sixth_try_can_win():
    assert board("pearl", *MISSES).state is State.LOST
    assert board("pearl", *MISSES[:5], "pearl").state is State.WON


@pytest.mark.parametrize(
    ("answer", "first", "second", "reason"),
    [
        ("cynic", "cecum", "candy", Said("must_repeat", letter="C", copies=2)),
        ("cloud", "crane", "mound", Said("must_stay", letter="C", place=1)),
        ("cloud", "under", "mount", Said("must_use", letter="D")),
        ("cloud", HINT, "mound", Said("must_stay", letter="C", place=1)),
    ],
)
def test_hard_mode_names_what_is_missing(answer, first, second, reason):
    with refusal(reason):
        board(answer, first, second, hard=True)
    assert len(board(answer, first, second).rows) == 2


def test_hard_mode_allows_a_loose_letter_in_place_and_sunk_letters_again():
    assert board("cloud", "under", "undid", hard=True).moves == ("under", "undid")


@given(st.data(), st.sampled_from(LENGTHS))
def test_the_answer_is_always_a_legal_guess(data, length):
    answers = series_of(length).answers
    played = Board(data.draw(st.sampled_from(answers)))
    others = st.sampled_from(answers).filter(played.answer.__ne__)
    for move in data.draw(st.lists(st.just(HINT) | others, max_size=5)):
        with suppress(RefusedError):
            played = played.replay(move)
    assert Board(played.answer, played.moves, hard=True).guess(played.answer).state is State.WON


def test_a_hint_places_the_leftmost_letter_not_pinned():
    played = board("cloud", "crane", HINT, HINT)
    assert played.rows[1:] == [Hint(1, "l", 5), Hint(2, "o", 5)]
    assert played.tries_left == 3


def test_no_hint_on_the_last_try():
    with refusal("last_try"):
        board("pearl", *MISSES[:5], HINT)


def test_no_hint_when_every_place_is_pinned():
    with refusal("nothing_to_hint"):
        board("cloud", "clout", "proud", HINT)
