import pytest

from game.rules.board import Board, Vocabulary
from game.rules.narration import explain_spare_copy
from game.words.alphabets import LAYOUTS
from game.words.languages import ALPHABETS
from tests.support.saying import Said, refusal


@pytest.mark.parametrize(
    ("language", "typed", "played"),
    [
        ("es", "NIÑO", "niño"),
        ("es", "nin\u0303o", "niño"),
        ("es", "Pingüino", "pinguino"),
        ("es", "árbol", "arbol"),
        ("de", "Größe", "grösse"),
        ("de", "GRO\u0308ẞE", "grösse"),
        ("de", "Café", "cafe"),
        ("fr", "Cœur", "coeur"),
        ("fr", "Noël", "noel"),
        ("fr", "garçon", "garcon"),
        ("en", "piñata", "pinata"),
    ],
)
def test_what_folds_to_what(language, typed, played):
    assert ALPHABETS[language].fold(typed) == played


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=list(ALPHABETS))
def test_every_letter_has_one_key(alphabet, layout):
    assert sorted("".join(alphabet.keyboard(layout))) == sorted(alphabet.letters)


def test_an_own_letter_is_not_its_plain_twin():
    board = Board("año", hard=True, vocabulary=Vocabulary(ALPHABETS["es"]))
    assert [int(mark) for mark in board.guess("ANO").rows[0].marks] == [2, 0, 2]
    with refusal(Said("must_stay", letter="Ñ", place=2)):
        board.guess("uña").guess("ana")
    with refusal(Said("not_letters", own="Ñ")):
        board.guess("a2o")


def test_the_tenth_copy_of_a_letter_is_explained():
    board = Board("aaaaaaaaab", vocabulary=Vocabulary()).guess("a" * 10)
    assert explain_spare_copy(board.rows[0]).values == {"count": 9, "letter": "A"}
