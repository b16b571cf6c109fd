"""The one reader of shared results, as the review and the solver use it."""

from datetime import date

import pytest

from game.pasted.headings import day_of, find_heading
from game.pasted.rows import BadRowsError
from solver.advice.games import AnswerNeededError, Game, read_game
from solver.views.editing import read_grid
from tests.support.saying import Said, refusal
from tests.support.times import squares

GUESSES = ("crane", "tiger", "their")
GRID = squares(GUESSES)
TRAP = "slate catch match patch batch hatch"


def test_puzzle_0_was_19_june_2021():
    assert (day_of(0), day_of(1000)) == (date(2021, 6, 19), date(2024, 3, 15))


@pytest.mark.parametrize(
    ("line", "read"),
    [
        *((f"Wordle 1{mark}234 4/6", "Wordle 1,234 4/6") for mark in ",.' \u202f\xa0’"),
        ("wordle #1234 x/6*", "Wordle 1,234 X/6*"),
        ("Wordle 1,000 🎉 3/6*", "Wordle 1,000 3/6*"),
        ("Phew! Wordle 987 6/6 at last", "Wordle 987 6/6"),
        ("*Wordle 987 3/6*", "Wordle 987 3/6"),
        ("#Worldle #123 3/6 (100%)", "Worldle"),
        ("Wordle (ES) #123 4/6", "Wordle (ES)"),
        ("Daily Quordle 9", "Quordle"),
        ("Connections", "Connections"),
        ("Strands #412", "Strands"),
        ("nerdlegame 123 3/6", "Nerdle"),
        ("Antiwordle #12", "Antiwordle"),
        ("Word Guess No. 12 · 5 letters · 3/6", "Word Guess"),
        ("I lit a candle at 4/5 past", None),
        ("Did you do the Wordle?", None),
    ],
)
def test_a_heading(line, read):
    found = find_heading(line)
    assert (found and str(found.heading)) == read


@pytest.mark.parametrize(
    "text",
    [
        "Guess 1: CRANE\nGuess 2: TIGER\nGuess 3: THEIR",
        "1st guess: crane\nSecond guess - tiger\nFinal guess: their",
        "crane\ntiger\ntheir\nWordleBot\nSkill 93/99\nLuck 83/99",
        "Wordle 1,234 3/6 crane tiger their WordleBot Skill 93/99 Luck 83/99",
        f"Wordle 1,234 3/6 {GRID} crane tiger their".replace("\n", " "),
        f"Wordle 1,234 3/6\r\r{GRID}\rcrane, tiger, their\rphew, that was a hard one 💚",
        f"tough today\nWordle 1,234 3/6\n{GRID}\ncrane\ntiger\ntheir\nlucky",
        f"Wordle 1,234 3/6\n{squares(GUESSES, theme='⬜🟦🟧')}\nMy guesses: crane tiger their",
        f"Wordle 1,234 3/6\n{GRID}\ncrane tiger\nAnswer: their",
        f"Wordle 1,234 3/6\n{GRID}\nphew\ncrane tiger their",
        "I guessed crane, then tiger and finally their",
        "I opened with CRANE, went on to TIGER, and got THEIR",
        "Today: crane tiger their",
        "I started with crane, then tiger, and got their",
        "Wordle 1,234 3/6\ncrane tiger their. Lucky guess",
        f"Connections\n🟨🟨🟨🟨\nWordle 1,234 3/6\n{GRID}\ncrane tiger their\nStrands #4\n🔵🟡",
        f"Wordle 1,234 3/6\n{GRID} crane tiger their",
        f"Wordle 1,234\n\n3/6\n{GRID}\ncrane tiger their",
        "CRANE (245 words left)\nTIGER 2 left\nTHEIR",
    ],
)
def test_one_game_however_it_is_written(text):
    assert read_game(text, "", hard=False) == Game("their", GUESSES)


def test_a_loss_asks_for_its_answer_and_keeps_its_star():
    with refusal("answer_needed", AnswerNeededError):
        read_game(f"Wordle 1,234 X/6*\n{TRAP}", "", hard=False)
    for text, answer in ((TRAP, "watch"), (f"{TRAP}\nThe answer was WATCH", "")):
        game = read_game(f"Wordle 1,234 X/6*\n{text}", answer, hard=False)
        assert (game.answer, game.hard, game.number, len(game.moves)) == ("watch", True, 1234, 6)


@pytest.mark.parametrize(
    ("text", "answer", "question"),
    [
        (f"Wordle 1,234 4/6\n{GRID}\ncrane tiger their", "", Said("wrong_height", count=3)),
        (
            f"Wordle 1,234 3/6\n{squares(GUESSES, 'other')}\ncrane tiger their",
            "",
            "not_solved",
        ),
        (
            "Wordle 1,234 4/6\ncrane tiger their",
            "",
            Said("guesses_disagree", count=4, words="CRANE, TIGER, THEIR"),
        ),
        (
            "Wordle 1,234 3/6\ncrane tiger their\nlucky",
            "",
            Said("guesses_disagree", count=3, words="CRANE, TIGER, THEIR, LUCKY"),
        ),
        (f"{GRID}\ntiger crane their", "", Said("squares_disagree", number=1, word="TIGER")),
        ("Wordle 1,234 3/6\ncrane tiger their", "other", "answer_disagrees"),
        (f"Wordle 1,234 X/6\n{TRAP}", "hatch", "answer_needed"),
        ("crane tiger their\nLucky!", "", Said("remark_or_guess", words="Lucky")),
        (f"{TRAP} X/6", "", "answer_needed"),
        ("That was a hard one", "", "no_guesses"),
        ("crane tiger\nAnswer: their", "other", Said("several_answers", choices="OTHER, THEIR")),
        ("Wordle 1,234 3/6\nWordle 1,235 4/6", "", "two_results"),
        ("Connections\nPuzzle #9\n🟨🟨🟨🟨\n🟦🟦🟦🟦", "", Said("other_game", game="Connections")),
        (f"Antiwordle #12\n{GRID}\ncrane tiger their", "", "other_game"),
    ],
)
def test_parts_that_disagree_are_asked_about(text, answer, question):
    with refusal(question):
        read_game(text, answer, hard=False)


def test_the_solver_reads_the_same_text():
    rows = read_grid(f"Wordle 1,234 3/6\n{GRID}\ncrane tiger their\nWordleBot\nSkill 93/99").rows
    assert [str(row) for row in rows] == ["crane:01001", "tiger:21012", "their:22222"]
    for text, fault in (
        ("Worldle #1 2/6\n🟩🟩⬛⬛⬛", Said("other_game", game="Worldle")),
        (f"Wordle 9 2/6\n{GRID}", "wrong_height"),
    ):
        with refusal(fault, BadRowsError):
            read_grid(text)


def test_a_link_that_is_cut_anywhere_says_so():
    code = Game("their", GUESSES).code
    for end in range(len(code)):
        with refusal("link_cut_short"):
            Game.from_code(code[:end])
    assert Game.from_code("Y29tbW9uICB0aGVpciBjcmFuZQ") == Game("their", ("crane",))


def test_a_star_means_hard_mode_under_any_name(guest):
    guesses = ("crane", "tiger", "their")
    rows = [f"{squares([word])} >!{word.upper()}!< (18)" for word in guesses]
    assert read_game("\n".join(["Scoredle 3/6*", "12,947", *rows]), "", hard=False).hard
    for star in ("*", ""):
        page = guest.get("/wordle-solver/", {"grid": f"Wordle 1,236 5/6{star}\n{rows[0]}"})
        assert ("hard=on" in page.response.redirect_chain[-1][0]) == bool(star)
