"""The array code against naive versions of the same rules."""

import tracemalloc
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.choices import LENGTHS
from game.rules.scoring import Guess, Mark, score
from game.words.lists import dictionary
from solver.advice.asking import antiwordle_suggestions
from solver.advice.clues import Clues
from solver.advice.question import Question
from solver.antiwordle.advice import Position
from solver.antiwordle.branches import Arena
from solver.antiwordle.rules import Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.lexicon import Lexicon, pattern_of
from solver.engine.strategy import line_against
from solver.lists import shipped
from solver.site.searches import site_source

# Few letters, so that repeats and near misses are common.
WORDS = sorted(word for word in dictionary() if len(word) == 5 and set(word) <= set("aelrst"))
SMALL = Lexicon(5, WORDS, WORDS[::2], [])
GAMES = st.tuples(st.sampled_from(WORDS[::2]), st.lists(st.sampled_from(WORDS), max_size=4))


def rows_of(hidden, guesses):
    return [Guess(word, score(word, hidden)) for word in guesses if word != hidden]


def naively_legal(rules, rows, word):
    for row in rows:
        tiles = list(zip(row.word, row.marks, word, strict=True))
        found = Counter(tried for tried, mark, _ in tiles if mark != Mark.SUNK)
        if (
            word == row.word
            or (rules == "hard" and score(row.word, word) != row.marks)
            or any(mark == Mark.SEATED and tried != own for tried, mark, own in tiles)
            or any(tried in word and not found[tried] for tried in row.word)
            or any(word.count(c) < (1 if rules == "lenient" else n) for c, n in found.items())
        ):
            return False
    return True


@pytest.mark.parametrize("length", LENGTHS)
def test_the_vectorised_twin_equals_score(length):
    lexicon = shipped.game_lexicon(length)
    repeats = [index for index, word in enumerate(lexicon.words) if len(set(word)) < length - 1]
    chosen = np.array(
        [*range(0, len(lexicon), len(lexicon) // 150), *repeats[:: len(repeats) // 20]]
    )
    spelled = lexicon.spell(chosen)
    expected = [[pattern_of(score(guess, answer)) for answer in spelled] for guess in spelled]
    assert lexicon.patterns(chosen, chosen).tolist() == expected


@given(GAMES, st.sampled_from(Rules))
def test_advice_equals_the_naive_version(game, rules):
    rows = rows_of(*game)
    legal = [word for word in WORDS if naively_legal(rules, rows, word)]
    fitting = [word for word in WORDS if all(score(row.word, word) == row.marks for row in rows)]
    possible = [word for word in fitting if word in WORDS[::2]]
    tried = set("".join(row.word for row in rows))

    def reveals(word):
        return sum(letter in answer for letter in set(word) - tried for answer in possible)

    position = Position(SMALL, rules, rows)
    clues = Clues(Question("antiwordle", rules=rules), SMALL, tuple(rows))
    suggestions = antiwordle_suggestions(clues, position.classic_order(), [])
    assert game[0] in legal
    assert [word for word in WORDS if not rules.objection(rows, word)] == legal
    assert [entry.word for entry in suggestions] == sorted(
        legal, key=lambda word: (word in possible, word not in WORDS[::2], reveals(word), word)
    )
    for entry in suggestions:
        assert entry.chance == (entry.word in possible) / len(possible)
        assert entry.reveals == reveals(entry.word) / len(possible)
        assert entry.safe == (entry.word not in fitting)


@given(st.sampled_from(WORDS), st.sampled_from(Rules))
@settings(max_examples=30)
def test_the_searchs_bitsets_follow_the_rules(guess, rules):
    answers = np.flatnonzero(SMALL.everyday)
    arena = Arena(SMALL, rules, np.arange(len(SMALL)), answers)
    after = arena.play(arena.root(), np.array([0]), np.array([SMALL.index[guess]]))
    assert sorted(after.answers) == list(range(len(answers)))
    for branch, legal in enumerate(after.flags(len(SMALL))):
        hidden = SMALL.spell(answers[after.answers_of(np.array([branch]))])
        (marks,) = {score(guess, word) for word in hidden}
        expected = [word for word in WORDS if naively_legal(rules, [Guess(guess, marks)], word)]
        assert SMALL.spell(np.flatnonzero(legal)) == expected


@given(GAMES, st.sampled_from(Rules))
@settings(max_examples=30)
def test_survival_picks_are_legal_and_repeatable(game, rules):
    rows = tuple(rows_of(*game))
    picks = SurvivalStrategy(SMALL, rules).search(rows)
    assert all(naively_legal(rules, rows, pick.word) for pick in picks)
    assert picks == SurvivalStrategy(SMALL, rules).search(rows)
    assert picks[0].guesses == max(pick.guesses or 0 for pick in picks)


@given(st.sampled_from(WORDS))
@settings(max_examples=10)
def test_what_the_outlook_counts(guess):
    answers = np.flatnonzero(SMALL.everyday)
    arena = Arena(SMALL, Rules.LENIENT, np.arange(len(SMALL)), answers)
    after = arena.play(arena.root(), np.array([0]), np.array([SMALL.index[guess]]))
    expected = []
    for answer, legal in zip(
        SMALL.spell(answers[after.answers]), after.flags(len(SMALL))[after.owners], strict=True
    ):
        left = SMALL.spell(np.flatnonzero(legal))
        foreign = [set(word) - set(answer) for word in left]
        runs = [
            sum(w[:at] + w[at + 1 :] == answer[:at] + answer[at + 1 :] for w in left)
            for at in range(5)
        ]
        spare = {"".join(letters) for letters in foreign if len(letters) == 1}
        expected.append([foreign.count(set()), len(spare), max(runs)])
    counted = [arena.free_words(after), arena.spare_letters(after), arena.longest_runs(after)]
    assert np.transpose(counted).tolist() == expected


@pytest.mark.parametrize("heaviest", [1, 40])
@pytest.mark.parametrize("rules", Rules)
def test_survival_matches_an_exhaustive_search_on_a_small_list(rules, heaviest):
    few = ["balls", "bawls", "calls", "halls", "hauls", "malls", "wails", "walls"]
    answers = ["calls", "walls", "hauls"]
    weights = {"calls": heaviest, "walls": 1, "hauls": 1}

    def longest(rows, possible):
        def total(word):
            classes = {}
            for answer in set(possible) - {word}:
                classes.setdefault(Guess(word, score(word, answer)), []).append(answer)
            later = sum(longest([*rows, row], left) for row, left in classes.items())
            return sum(map(weights.get, possible)) + later

        return max(total(word) for word in few if naively_legal(rules, rows, word))

    strategy = SurvivalStrategy(Lexicon(5, few, answers, []).weighted(weights), rules)
    played = sum(weights[answer] * len(line_against(answer, strategy.picks)) for answer in answers)
    assert played == longest([], answers)


def test_a_large_wordle_position_is_weighed_in_little_memory():
    strategy = site_source().wordle(shipped.game_lexicon(5), False)
    tracemalloc.start()
    try:
        picks = strategy.search(())
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert picks[0].word == "tears"
    assert peak < 50 * 2**20
