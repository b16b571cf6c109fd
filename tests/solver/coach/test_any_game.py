"""Reviews of games played elsewhere, and of Antiwordle."""

import pytest

from game.models import Round
from game.words.lists import offensive
from solver.advice.games import Game, read_game
from tests.solver.antiplay.test_antiplay import MOUND
from tests.solver.coach.test_review import skills
from tests.support.saying import Said, refusal

URL = "/review/?guesses=crane,tiger,their"


@pytest.mark.parametrize(
    "typed",
    [
        "CRANE\r\nTiger\r\n\r\ntheir ",
        "1. crane 2) tiger 3-their",
        "crane → tiger > their!",
        "cranetigertheir",
        "C R A N E\nT I G E R\nT H E I R",
        "Wordle 1,010 3/6\n⬛🟨⬛⬛🟨 ||CRANE||\n🟩🟨⬛🟨🟩 tíger\n🟩🟩🟩🟩🟩 their\nhttps://example.org/games",
    ],
)
def test_guesses_as_people_type_them(typed):
    assert read_game(typed, " ", hard=False) == Game("their", ("crane", "tiger", "their"))


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ({"guesses": "crane cat their"}, Said("wrong_length", number=2, word="CAT")),
        (
            {"guesses": "crane tigers their"},
            Said("wrong_length", number=2, word="TIGERS"),
        ),
        ({"guesses": "crane слово"}, Said("not_letters", number=2, word="СЛОВО")),
        (
            {"guesses": "crane their", "answer": "crane"},
            Said("guess_after_the_end", number=1, word="CRANE"),
        ),
        ({"guesses": "crane", "answer": "elf"}, Said("wrong_length", word="ELF")),
        ({"guesses": "crane moist their", "hard": "on"}, Said("hard_mode", number=2, word="MOIST")),
        ({"guesses": "crane " * 7}, Said("too_many_guesses", tries=6)),
        ({"guesses": "⬛🟨⬛⬛🟨"}, "only_squares"),
        ({"game": "Y29tbW9u"}, "link_cut_short"),
    ],
)
def test_a_fault_names_the_guess_and_keeps_what_was_typed(guest, query, fault):
    page = guest.get("/review/", query)
    assert (page.status, page.says(fault, "[role=alert]")) == (400, True)
    assert page.root.select_one("#guesses").text == query.get("guesses", "")


def test_a_code_is_checked_like_typed_guesses():
    with refusal(Said("last_try", number=6)):
        Game.from_code(Game("their", ("?",) * 6).code)


def test_the_colours_are_worked_out_and_the_link_spoils_nothing(guest):
    page = guest.get(URL)
    rows = [[tile["data-mark"] for tile in row.select(".tile")] for row in page.all("[data-row]")]
    assert rows[0] == ["sunk", "loose", "sunk", "sunk", "loose"]
    assert (len(rows), len(skills(page)), page.text("[data-row] .page-head p").split()[2]) == (
        3,
        3,
        "3,055",
    )
    link = page.attribute("#review-link", "value")
    assert not any(
        word in str(page.all("head")).lower() + link for word in ("crane", "tiger", "their")
    )
    assert skills(guest.get(link)) == skills(page)


def test_words_that_we_lack_are_accepted_and_offensive_ones_masked(guest):
    slur = min(word for word in offensive() if len(word) == 4)
    page = guest.get("/review/", {"guesses": f"tale tale qqqq {slur} bobz"})
    assert page.text("[data-code=lacking] span") == "QQQQ, BOBZ"
    assert skills(page)[1] == 0
    assert slur not in "".join(page.text("main").lower().split())


def test_a_finished_game_in_the_solver_leads_to_its_review(guest):
    page = guest.get("/wordle-solver/", {"row": ["crane:01001", "their:22222"]})
    assert len(skills(guest.get(page.attribute("#results .primary", "href")))) == 2


def test_trying_again_starts_from_any_row_and_stores_nothing(guest):
    page = guest.get(guest.get(URL).attribute("[data-row='1'] a", "href"))

    def guess(word):
        return guest.get(
            "/review/retry/", {"game": page.attribute("[name=game]", "value"), "guess": word}
        )

    assert [row.text for row in page.all("[data-row]")] == ["crane"]
    assert "XXXXX" in guess("xxxxx").text("#retry-said")
    solved = guess(" Their")
    assert (solved.attribute("#retry-board", "data-state"), solved.numbers("#retry-next p")) == (
        "won",
        [2],
    )
    assert not Round.objects.exists()


def test_an_antiwordle_round_is_reviewed_for_its_owner(guest, member):
    ending = member.play(MOUND, "jumpy", "mound")
    url = ending.attribute("#end a[href$='/review/']", "href")
    page = member.get(url)
    possible = member.api("antiwordle", "jumpy:01100", pool="game", rank="survival")
    assert page.text("[data-row='0'] .page-head p").endswith("12,893 → 302")
    assert (
        page.attribute("[data-row='1'] [data-risk]", "data-risk")
        == f"{100 / possible['possible']:.1f}"
    )
    assert page.says("better_word", "[data-row='1']")
    assert guest.get(url).status == 404


def test_the_winning_row_of_a_word_that_we_lack_could_be_the_answer(guest):
    page = guest.get("/antiwordle/review/", {"row": ["crane:00000", "zzxqj:22222"]})
    assert page.says("risk", "[data-row='1']")
