"""What a review says agrees with the figures beside it, in games as people play them."""

import random

import numpy as np
import pytest

from game.rules.scoring import Guess, score
from game.words.lists import read_list
from solver.advice.antiwordle_reviews import RARITY, review_moves
from solver.advice.games import Game
from solver.advice.reviews import work_out
from solver.advice.source import Source
from solver.antiwordle.advice import Position
from solver.antiwordle.rules import Rules
from solver.engine.strategy import write_row
from wordguess import solvers

OPENERS = ["crane", "adieu", "slate", "house", "moist", "fuzzy"]


def remembering():
    found = {}
    return Source(
        lambda key, search: found[key] if key in found else found.setdefault(key, search())
    )


def played_out(dice, lexicon):
    """Mostly words that fit, and now and then any everyday word."""
    answer, hard = dice.choice(lexicon.spell(np.flatnonzero(lexicon.pool))), dice.random() < 0.2
    moves = [dice.choice(OPENERS)]
    while moves[-1] != answer and len(moves) < 6:
        fitting = lexicon.fitting([Guess(move, score(move, answer)) for move in moves])
        among = lexicon.pool & (fitting if hard or dice.random() < 0.8 else True)
        moves.append(lexicon.words[dice.choice(np.flatnonzero(among))])
    return Game(answer, tuple(moves), hard)


@pytest.mark.parametrize("games", [60, pytest.param(2000, marks=pytest.mark.outside)])
def test_a_wordle_verdict_agrees_with_its_figures(games):
    dice, source = random.Random(games), remembering()
    for _ in range(games):
        review = work_out(game := played_out(dice, source.lexicon(5, "common")), source)
        assert not (review.costliest and review.costliest[1].is_exact), game
        for number, row, verdict in review.judged:
            own, theirs = verdict.own, verdict.solvers
            gain = (
                theirs.loss - own.loss
                if verdict.is_told_by_losses
                else theirs.guesses - own.guesses
            )
            if verdict.is_better:
                assert round(gain, 3) >= 0.001, game
            elif verdict.skill < 100 and review.rows[number - 1].before > 1:
                assert round(gain, 3) <= -0.001, game
            if row.is_exact and review.rows[number - 1].before >= 5:
                assert verdict.luck >= 60, game
                # Only bad luck in another row can outweigh it.
                lucks = [one.luck for _, _, one in review.judged if one.luck is not None]
                assert review.luck >= 60 or min(lucks) < review.luck, game


def test_an_antiwordle_review_recommends_only_what_scores_more():
    dice, source = random.Random(1), remembering()
    lexicon = source.lexicon(5, "common", "antiwordle")
    advised = []
    for rules in Rules:
        answer, rows = dice.choice(read_list("antiwordle-answers")), ()
        while not (rows and rows[-1].is_exact):
            word = lexicon.words[
                dice.choice(np.flatnonzero(Position(lexicon, rules, rows).playable))
            ]
            rows += (Guess(word, score(word, answer)),)
        moves = review_moves(source, source.survival(lexicon, rules), rows)
        advised += [move for move in moves if move.better]
    assert advised
    for move in advised:
        assert move.better.guesses > move.own.guesses
        assert not move.plainer or move.better.guesses - move.plainer.guesses >= RARITY - 0.01


def test_the_known_cases(guest):
    lucky = guest.get("/review/", {"guesses": "crane moist fight"})
    assert (lucky.says("lucky", "#verdict"), lucky.all("[data-costliest='3']")) == (
        True,
        [],
    )
    equal = guest.get("/review/", {"guesses": "crate table agile"})
    assert equal.says("as_good", "[data-row='0']")


def test_a_second_move_is_seldom_a_rare_word_and_never_if_asked():
    dice, answers = random.Random(2), read_list("answers-5")
    rows = [
        f"{word}:{solvers.colours(word, dice.choice(answers))}"
        for word in dice.sample(answers, 100)
    ]
    rare = [row for row in rows if not solvers.wordle([row]).suggestions[0].everyday]
    assert 0 < len(rare) <= 10
    for row in rare:
        assert all(one.everyday for one in solvers.wordle([row], everyday=True).suggestions)


@pytest.mark.parametrize("page", ["/wordle-solver/", "/antiwordle/"])
def test_a_rare_pick_is_tagged_beside_an_everyday_word(guest, page):
    everyday, seen = set(read_list("everyday")), 0
    for answer in read_list("answers-5")[:40]:
        found = guest.get(
            page, {"row": write_row(Guess("crate", score("crate", answer))), "wait": "on"}
        )
        if found.attribute("[data-pick]", "data-pick") not in everyday and (seen := seen + 1):
            assert found.all("#pick [data-rare]")
            assert found.text("#plainer a") in everyday
            break
    assert seen


def test_one_question_has_one_answer(guest):
    for solver, page in (("wordle", "/wordle-solver/"), ("antiwordle", "/antiwordle/")):
        shown = guest.get(page, {"row": "crane 00102", "wait": "on"})
        advice = getattr(solvers, solver)(["crane 00102"])
        assert guest.api(solver, "crane 00102") == advice.as_json()
        assert shown.attribute("[data-pick]", "data-pick") == advice.pick


def test_a_solvers_review_keeps_its_colours_and_its_answers(guest):
    guesses = ["slate", "match", "batch", "catch", "hatch", "latch"]
    rows = [f"{word}:{solvers.colours(word, 'watch')}" for word in guesses]
    page = guest.get("/wordle-solver/", {"row": rows, "pool": "game"})
    form = guest.get(page.attribute("#pick a[href^='/review/']", "href"))
    asked = {"guesses": form.root.select_one("#guesses").text}
    asked["pool"] = form.attribute("[name=pool]", "value")
    assert guest.get("/review/", asked | {"answer": "witch"}).status == 400
    review = guest.client.get("/api/review/", asked | {"answer": "watch"}).json()
    assert review["rows"][0]["after"] == guest.api("wordle", rows[0], pool="game")["possible"]


def test_colours_are_for_two_words_of_one_length():
    assert solvers.colours("CRANE ", "their") == "01001"
    with pytest.raises(solvers.BadInputError, match="same length"):
        solvers.colours("cat", "their")


def test_what_is_no_word_cannot_be_rejected():
    with pytest.raises(solvers.BadInputError, match="“XX”"):
        solvers.wordle(rejected=["xx"])
