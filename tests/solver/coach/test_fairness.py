"""A review agrees with itself and with the solver, and explains what looks odd."""

import pytest

from game.rules.scoring import Guess, score
from game.words.lists import read_list
from solver.engine.strategy import write_row
from solver.wordle.skill import Prospect, worth
from tests.solver.coach.test_review import costliest
from tests.support.browsing import url_of


def reviewed(guest, guesses, **more):
    return guest.client.get("/api/review/", {"guesses": guesses, **more}).json()["rows"]


@pytest.mark.parametrize(
    "guesses", ["raise miler their kefir", "crane paper pager paler parer", "crane xylem xylyl"]
)
def test_an_unusual_answer_never_makes_the_counts_rise(guest, guesses):
    rows = reviewed(guest, guesses)
    counts = [rows[0]["before"], *(row["after"] for row in rows)]
    assert counts == sorted(counts, reverse=True)
    assert rows[-1]["skill"] >= 50
    assert guest.get("/review/", {"guesses": guesses}).says("unusual_answer", "#judged-against")


def test_a_guess_that_loses_more_games_is_not_called_better(guest):
    page = guest.get(
        "/review/", {"guesses": "adieu gruff canst bally mamma kapok", "answer": "kazoo"}
    )
    cards = [f".reviewed[data-row='{card['data-row']}']" for card in page.all(".reviewed")]
    losses = {
        card: page.numbers(f"{card} [data-code=losses]")
        for card in cards
        if page.says("losses", card)
    }
    riskier = [card for card, (own, solvers) in losses.items() if own > solvers]
    assert riskier
    assert not any(
        page.all(f"{card} :is([data-code=better], [data-skill='100'])") for card in riskier
    )
    assert worth(Prospect(1.5, 0.125), Prospect(2, 0), is_last_try=False) == 0.875


def test_a_round_given_up_says_what_its_skill_covers(guest):
    guest.post(url_of("pearl") + "guess/", guess="crane", row=0)
    guest.post(url_of("pearl") + "give-up/")
    review = guest.get(url_of("pearl")).attribute("#end [href$='review/']", "href")
    assert guest.get(review).says("cut_short", "#verdict")


def test_dots_are_explained(guest):
    assert guest.get("/review/", {"guesses": "crane gypsy"}).text("#dots")
    assert not guest.get("/review/", {"guesses": "crane pearl"}).all("#dots")


def followed(guest, answer, rejects=0, **options):
    """The query of a game that took every pick, after the game had rejected the first few."""
    query = {"row": [], "rejected": [], **options}
    while pick := guest.client.get("/api/antiwordle/", query).json()["pick"]:
        if len(query["rejected"]) < rejects:
            query["rejected"].append(pick)
        else:
            query["row"].append(write_row(Guess(pick, score(pick, answer))))
    return query


@pytest.mark.parametrize(
    "options",
    [{"pool": "game"}, {"pool": "common", "rules": "hard", "rejects": 1}, {"everyday": "on"}],
)
def test_a_solve_leads_to_a_review_that_agrees_with_it(guest, options):
    query = followed(guest, read_list("antiwordle-answers")[43], **options)
    review = guest.get(guest.get("/antiwordle/", query).attribute("#results .primary", "href"))
    assert len(review.all("[data-code=same_word]")) == len(query["row"]) > 5
    assert review.numbers("#judged-against")


def test_a_solve_of_words_that_we_lack_is_reviewed(guest):
    rows = [write_row(Guess(word, score(word, "zzxqj"))) for word in ("qqqqq", "fuzzy", "zzxqj")]
    assert len(guest.get("/antiwordle/review/", {"row": rows}).all(".reviewed")) == 3


@pytest.mark.parametrize("row", ["jumpy:01100", "cat:2"])
def test_only_a_finished_solve_has_a_review(guest, row):
    response = guest.client.get("/antiwordle/review/", {"row": row})
    assert response["Location"] == f"/antiwordle/?row={row}"


def test_the_summary_names_the_row_that_cost_most(guest):
    trap = guest.get(
        "/review/", {"guesses": "match batch catch hatch latch patch", "answer": "watch"}
    )
    assert costliest(trap) == ("hatch", [4])
    twice = guest.get("/review/", {"guesses": "crane crane fatal"})
    assert costliest(twice) == ("crane", [2])
