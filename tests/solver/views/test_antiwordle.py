import re

import pytest

from game.words.lists import read_list
from game.words.series import series_of
from solver.antiwordle.survival import SurvivalStrategy
from tests.support.saying import Said, says

JUMPY = "jumpy:01100"


def suggested(advice):
    return [entry["word"] for entry in advice["suggestions"]]


def test_the_worked_example(guest):
    advice = guest.api("antiwordle", JUMPY, pool="everyday")
    assert (advice["legal"], advice["possible"]) == (302, 37)
    assert (advice["required"], advice["banned"]) == ({"m": 1, "u": 1}, ["j", "p", "y"])
    top = advice["suggestions"][0]
    assert (top["word"], top["chance"], round(top["reveals"], 2)) == ("mufti", 0, 0.32)


def test_the_worked_example_with_enable(guest, settings, reference):
    settings.SOLVER_DICTIONARY = str(reference / "enable.txt")
    advice = guest.api("antiwordle", JUMPY, pool="everyday")
    assert (advice["legal"], advice["possible"], suggested(advice)[0]) == (191, 37, "mufti")


def test_a_letter_grey_in_one_tile_is_not_banned(guest):
    advice = guest.api("antiwordle", "error:20002", limit=100)
    assert "elder" in advice["answers"]
    assert (advice["banned"], advice["locked"]) == (["o"], ["e", None, None, None, "r"])


def test_two_yellows_in_one_column_both_apply(guest):
    advice = guest.api("antiwordle", "ajuga:10000", "rotor:10000", rules="hard", limit=999)
    assert suggested(advice)
    assert all({"a", "r"} <= set(word) and word[0] not in "ar" for word in suggested(advice))


@pytest.mark.parametrize(("rules", "fewest"), [("standard", 2), ("hard", 2), ("lenient", 1)])
def test_proved_copies(guest, rules, fewest):
    advice = guest.api("antiwordle", "geese:01100", rules=rules, limit=9999)
    assert min(word.count("e") for word in suggested(advice)) == advice["required"]["e"] == fewest


def test_a_rare_word_that_fits_is_not_safe(guest):
    entries = guest.api("antiwordle", JUMPY, limit=999)["suggestions"]
    rare = next(entry for entry in entries if entry["word"] == "mouch")
    assert (rare["chance"], rare["safe"], rare["everyday"]) == (0, False, False)
    page = guest.get("/antiwordle/", {"row": [JUMPY, "mufti:21000"]})
    assert page.says("tiny", "#words")
    assert "possible" not in guest.get("/antiwordle/").text("#words tbody")


def test_colours_that_only_a_rare_word_fits(guest):
    advice = guest.api("antiwordle", "xylem:22200")
    assert advice["answers"] == ["xylan", "xylic", "xylol", "xylyl"]
    assert says(advice["notes"][0], "only_rare")


def test_offensive_words_are_not_listed(guest):
    assert not set(suggested(guest.api("antiwordle", limit=99999))) & set(read_list("offensive"))


@pytest.mark.parametrize("rank", ["classic", "survival"])
def test_filters_change_the_advice(guest, rank):
    first = suggested(guest.api("antiwordle", JUMPY, rank=rank))[0]
    without = guest.api("antiwordle", JUMPY, rank=rank, rejected=first.upper(), limit=999)
    assert first not in suggested(without)
    assert without["legal"] == 301
    everyday = guest.api("antiwordle", JUMPY, rank=rank, everyday="on", limit=999)
    assert all(entry["everyday"] for entry in everyday["suggestions"])


def test_both_orders_list_the_same_words(guest):
    classic, survival = (
        guest.api("antiwordle", JUMPY, rank=rank, limit=999) for rank in ("classic", "survival")
    )
    assert sorted(suggested(classic)) == sorted(suggested(survival))
    assert survival["suggestions"][0]["expected_score"] > 8


def test_the_table_never_waits_for_the_survival_pick(guest, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(SurvivalStrategy, "_search_among")
        page = guest.get("/antiwordle/", {"row": "crane:01000"})
    assert len(page.all("#words tbody tr")) == 20
    assert guest.get(page.attribute("#pick [hx-get]", "hx-get")).says("expected_score")


def test_the_table_pages_through_every_word(guest):
    url, seen = "?row=jumpy:01100&row=mufti:21000", []
    while url:
        page = guest.get(f"/antiwordle/{url}")
        seen += [link.text for link in page.all("#words tbody .word")]
        url = page.all("[rel=next]") and page.attribute("[rel=next]", "href").removesuffix("#words")
    assert len(set(seen)) == int(page.text("[data-count=legal]")) == 74


def test_each_row_shows_what_it_changed(guest):
    page = guest.get("/antiwordle/", {"row": JUMPY})
    assert page.numbers("#step-0") == [12893, 302, 3055, 33]
    assert page.all("#step-0 [data-rejects]")
    assert not page.all("details.answers[open]")


def test_odd_words_are_accepted_with_a_note(guest):
    notes = guest.api("antiwordle", JUMPY, "qqqqq:00000", "jumbo:01101")["notes"]
    assert (re.search(r"\d+", notes[0])[0], says(notes[0], Said("unknown_word", word="QQQQQ"))) == (
        "2",
        True,
    )
    assert re.search(r"\d+", notes[1])[0] == "3"
    assert says(notes[1], ["breaks_the_rules", Said("banned", letter="J")])


def test_an_all_red_row_ends_the_game(guest):
    rows = [JUMPY, "mound:22222"]
    assert guest.get("/antiwordle/", {"row": rows}).numbers("#over h2") == [2]
    advice = guest.api("antiwordle", *rows, rank="survival")
    assert (advice["score"], advice["suggestions"]) == (2, [])


def test_it_says_when_no_word_is_safe(guest):
    page = guest.get("/antiwordle/", {"row": "found:02222"})
    assert page.says("none_safe", "#results")


@pytest.mark.parametrize("pool", ["common", "everyday", "game"])
def test_the_pick_is_a_word_that_games_accept_and_others_are_labelled(guest, pool):
    accepted = {*read_list("word-games"), *series_of(5).answers}
    rows = [JUMPY, "mufti:21000"]
    entries = guest.api("antiwordle", *rows, rank="survival", pool=pool, limit=999)["suggestions"]
    assert entries[0]["word"] in accepted
    assert {entry["accepted"] for entry in entries} == {True, False}
    assert all(entry["accepted"] == (entry["word"] in accepted) for entry in entries)


def test_one_legal_word_is_called_so(guest, use_lists):
    use_lists(["balls", "calls"], ["calls"])
    assert guest.get("/antiwordle/pick/", {"row": "balls:02222"}).says("only_legal", "[data-why]")


def test_the_example_is_worked_with_the_pages_own_figures(guest):
    link = guest.get("/antiwordle/?rules=lenient").attribute("#shortcuts a", "href")
    page, answers = guest.get(link), guest.api("antiwordle", JUMPY, limit=99)["answers"]
    held = sum(letter in answer for letter in "cs" for answer in answers)
    assert page.numbers("#example > p:last-child") == [round(held / len(answers), 2)]
    assert page.attribute("[name=rules][checked]", "value") == "lenient"
    assert not guest.get("/antiwordle/", {"row": JUMPY}).all("#example")


def test_a_page_with_no_rows_has_a_few_openers(guest):
    page = guest.get("/antiwordle/")
    assert (len(page.all("#words tbody tr")), page.all("[rel=next], [data-unlisted]")) == (5, [])


def test_the_pick_is_the_only_recommendation_and_heads_the_classic_table(guest):
    rows = ["jumpy:01100", "mumms:21000", "mulla:21000", "muxed:21002"]
    advice = guest.api("antiwordle", *rows, pool="common")
    page = guest.get("/antiwordle/", {"row": rows, "pool": "common"})
    assert [link.text for link in page.all("#pick [data-pick]")] == [advice["pick"]]
    assert page.text("#pinned .word") == advice["pick"]
    assert [link.text for link in page.all("#words tbody .word")] == suggested(advice)
    assert len(page.all("#pinned > *")) == len(page.all("#words tbody tr:first-child > *"))


def test_the_game_and_the_solver_name_the_rules_alike(guest):
    in_the_game = guest.get("/antiwordle/play/").all("[name=antiwordle_rules]")
    in_the_solver = guest.get("/antiwordle/").all(".placed > *")
    assert [one.text for one in in_the_game] == [one.text.split()[0] for one in in_the_solver]
    assert "Lenient antiwordle.com" in [one.text for one in in_the_solver]
