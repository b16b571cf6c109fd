import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from game.choices import LENGTHS
from game.rules.board import Board, State
from game.rules.scoring import Mark, score
from game.words.series import series_of
from solver.engine.lexicon import Lexicon
from solver.engine.strategy import line_against
from solver.lists import shipped
from solver.site.searches import site_source
from solver.wordle.strategy import WordleStrategy
from tests.support.saying import says


def test_a_trap_is_split_by_a_word_that_cannot_win(guest):
    advice = guest.api("wordle", "match:02222")
    top = advice["suggestions"][0]
    assert {"batch", "catch", "hatch", "latch", "patch", "watch"} <= set(advice["answers"])
    assert top["word"] not in advice["answers"]
    assert not top["possible"]
    assert top["worst_left"] == 3


def test_a_suggestions_figures(guest):
    advice = guest.api("wordle", "jumpy:01100", limit=99)
    for entry in advice["suggestions"]:
        marks = [
            score(entry["word"], answer) for answer in advice["answers"] if answer != entry["word"]
        ]
        assert entry["worst_left"] == max(map(marks.count, marks))
        assert entry["expected_left"] == pytest.approx(sum(map(marks.count, marks)) / 33)
        assert entry["possible"] == (entry["word"] in advice["answers"])


def test_hard_mode_suggestions_hold_both_proved_copies(guest):
    advice = guest.api("wordle", "geese:01100", hard="on")
    assert min(entry["word"].count("e") for entry in advice["suggestions"]) == 2


@pytest.mark.parametrize(("pool", "count"), [("everyday", 6594), ("game", 4328)])
def test_the_pools(guest, pool, count):
    assert guest.api("wordle", length=6, pool=pool)["possible"] == count


def test_the_last_try_is_spent_on_a_word_that_can_win(guest):
    rows = ["fuzzy:00000", "vivid:00000", "jujus:00000", "queue:00000", "match:02222"]
    assert guest.api("wordle", *rows)["suggestions"][0]["possible"]


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("number", range(100, 1800, 400))
def test_the_solvers_hard_mode_line_keeps_the_rules_and_wins(length, number):
    answer, strategy = (
        series_of(length).answer(number),
        site_source().wordle(shipped.game_lexicon(length), True),
    )
    board, line = Board(answer, hard=True), line_against(answer, strategy.picks)
    for earlier, later in combinations(line, 2):
        tiles = list(zip(earlier.word, earlier.marks, later.word, strict=True))
        assert all(tried == kept for tried, mark, kept in tiles if mark is Mark.SEATED)
        assert Counter(tried for tried, mark, _ in tiles if mark) <= Counter(later.word)
    for row in line:
        board = board.guess(row.word)
    assert board.state is State.WON


@pytest.mark.parametrize("heaviest", [1, 9])
def test_the_search_matches_an_exhaustive_one_on_a_small_list(heaviest):
    answers = [word for word in series_of(5).answers if word.endswith(("atch", "ight", "itch"))]
    guesses = [*answers, "blimp", "flown", "crwth", "swamp", "blend"]
    weights = {word: heaviest if index % 3 else 1 for index, word in enumerate(answers)}

    @cache
    def fewest(possible):
        totals = []
        for word in guesses:
            classes = {}
            for answer in possible - {word}:
                classes.setdefault(score(word, answer), set()).add(answer)
            if possible not in classes.values():
                later = sum(fewest(frozenset(left)) for left in classes.values())
                totals.append(sum(map(weights.get, possible)) + later)
        return min(totals)

    strategy = WordleStrategy(Lexicon(5, guesses, answers, []).weighted(weights), hard=False)
    played = sum(weights[answer] * len(line_against(answer, strategy.picks)) for answer in answers)
    assert played == fewest(frozenset(answers))


def test_a_last_likely_word_names_the_rare_ones_that_fit(guest):
    rows = ["match:02222", "blimp:00000", "catch:02222", "hatch:02222"]
    why = guest.get("/wordle-solver/", {"row": rows})
    assert why.says("most_likely", "[data-why]")
    assert "NATCH, RATCH" in why.text("[data-why]")


def test_the_last_try_gives_the_chance_of_winning(guest):
    rows = ["fuzzy:00000", "vivid:00000", "jujus:00000", "queue:00000", "match:02222"]
    left = guest.api("wordle", *rows, pool="game")["possible"]
    page = guest.get("/wordle-solver/", {"row": rows, "pool": "game"})
    assert left > 2
    assert page.numbers("[data-why] [data-code=last_chance]") == [float(f"{100 / left:.3g}")]


def test_six_misses_are_a_lost_game(guest):
    rows = [f"{word}:00000" for word in ("fuzzy", "vivid", "jujus", "queue", "whiff", "pygmy")]
    page = guest.get("/wordle-solver/", {"row": rows})
    assert page.says("lost", "#pick")
    assert not page.says("expected_score", "#pick")
    assert says(guest.api("wordle", *rows)["notes"][0], "lost")


def test_another_length_and_back_keeps_the_colours(guest):
    page = guest.get("/wordle-solver/", {"word": "jumpy", "colours": "01101", "length": 4})
    back = {"word": "jumpy", "colours": page.attribute("[name=colours]", "value"), "length": 5}
    assert guest.client.get("/wordle-solver/", back)["Location"].endswith("?row=jumpy:01101")


def test_without_spoilers_it_gives_a_count_then_a_letter_then_the_pick(guest):
    advice = guest.api("wordle", "match:02222")
    pick, secrets = advice["pick"], {advice["pick"], *advice["answers"]}

    def spelled(page):
        return secrets & set(re.findall("[a-z]+", page.html.lower()))

    page = guest.get("/wordle-solver/", {"row": "match:02222", "spoilers": "off"})
    assert (page.text("[data-count=possible]"), spelled(page)) == (str(advice["possible"]), set())
    page = guest.get(page.attribute("#reveal", "href"))
    assert (page.text("[data-letter]"), page.numbers("#reveal + [role=status]")) == (
        pick[0].upper(),
        [1],
    )
    assert not spelled(page)
    page = guest.get(page.attribute("#reveal", "href"))
    assert (page.text("[data-pick]"), spelled(page)) == (pick, {pick})
    assert not guest.get(page.attribute("[data-pick]", "href")).all("[data-pick]")


def test_the_letter_is_one_that_is_not_known_yet(guest):
    query = {"row": "crank:22220", "spoilers": "off", "reveal": "letter"}
    assert guest.get("/wordle-solver/", query).numbers("#reveal + [role=status]") == [5]


def test_no_spoilers_is_remembered_until_it_is_turned_off(guest, new_browser):
    guest.get("/wordle-solver/?spoilers=off")
    for url in ("/wordle-solver/", "/wordle-solver/?row=match:02222&pool=game"):
        assert not guest.get(url).all("[data-pick]")
        assert new_browser().get(url).all("[data-pick]")
    assert guest.get("/wordle-solver/", {"word": ["", ""]}).all("[data-pick]")
    assert guest.get("/wordle-solver/").all("[data-pick]")


def test_without_spoilers_a_probe_is_called_one_and_the_pick_is_never_announced(guest):
    query = {"row": ["slate:00110", "match:02222"], "spoilers": "off", "reveal": "letter"}
    headers = {"HX-Request": "true", "HX-Target": "solver"}
    page = guest.get("/wordle-solver/", query, headers=headers)
    assert (bool(page.all("[data-probe]")), "pick" in page.text("#summary")) == (True, False)
