"""The answers that the solvers think possible."""

from pathlib import Path

import pytest
from django.core.management import call_command

from game.rules.scoring import Guess, score
from game.words.assets import FIXTURES_DIR
from game.words.lists import dictionary, read_list
from solver.engine.strategy import line_against, write_row
from solver.lists import commonness
from solver.site.searches import site_source
from tests.solver.views.test_rows import PAGES, each_solver
from tests.support.sites import require


def test_common_answers_are_everyday_ones_without_plain_plurals_or_pasts():
    common = commonness.weights("wordle")
    assert {"crane", "tried", "bonus", "genus", "greed", "chaos"} <= set(common)
    assert not {"cats", "boxes", "skies", "elves", "baked", "asked", "robbed"} & set(common)
    assert set(common) <= set(read_list("everyday"))
    assert common["about"] > common["crane"] > common["adios"]


def test_the_common_list_is_what_its_command_builds(tmp_path):
    require(Path("/usr/share/dict/scowl").exists(), "SCOWL")
    call_command("build_common", output=tmp_path / "common.txt")
    assert (tmp_path / "common.txt").read_text() == (FIXTURES_DIR / "words/common.txt").read_text()


@each_solver
def test_everything_starts_on_common_answers(guest, solver):
    def possible(query):
        return guest.get(PAGES[solver] + query).text("[data-count=possible]")

    assert possible("") == possible("?utm_source=chat") == possible("?pool=common") == "3,055"
    assert possible("?limit=5") == f"{guest.api(solver)['possible']:,}" == "3,055"
    assert possible("?pool=game") == "3,128"
    start_over = guest.get(PAGES[solver], {"row": "jumpy:01100", "pool": "everyday"}).attribute(
        "#shortcuts a", "href"
    )
    assert guest.get(start_over).text("[data-count=possible]") == "4,221"


def test_help_with_a_round_here_leaves_the_remembered_rules_alone(guest):
    guest.get("/antiwordle/", {"word": "", "rules": "lenient", "pool": "common"})
    guest.get("/antiwordle/", {"word": "", "rules": "hard", "pool": "game"})
    assert guest.get("/antiwordle/").attribute("[name=rules][checked]", "value") == "lenient"


@pytest.mark.parametrize("answer", ["tiles", "natch", "corer", "popup"])
def test_an_answer_outside_the_pool_is_found_and_never_called_impossible(guest, answer):
    strategy = site_source().wordle(site_source().lexicon(5, "common"), False)
    *misses, hit = line_against(answer, strategy.picks)
    assert (hit.word, len(misses) < 6) == (answer, True)
    entries = guest.api("antiwordle", *map(write_row, misses[:2]), pool="common", limit=9999)
    assert not next(entry for entry in entries["suggestions"] if entry["word"] == answer)["safe"]


def test_chance_is_even_over_the_pool_and_the_search_is_not(guest):
    rows = [write_row(Guess(word, score(word, "watch"))) for word in ("match", "blimp", "catch")]
    advice = guest.api("antiwordle", *rows, pool="common", limit=99)
    assert advice["answers"] == ["hatch", "watch"]
    assert {entry["chance"] for entry in advice["suggestions"]} <= {0, 0.5}
    assert guest.api("wordle", *rows, pool="common")["suggestions"][0]["word"] == "watch"


def test_a_game_takes_the_words_of_word_games(guest):
    assert guest.play("/play/5/1/", "soare").status == 200
    assert set(read_list("word-games")) <= dictionary()
