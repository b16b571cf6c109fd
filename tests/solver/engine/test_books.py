import re
from itertools import product

import pytest
from django.core.management import call_command

from game.choices import LENGTHS
from game.pasted.rows import Entry
from game.rules.scoring import Guess
from game.words.series import series_of
from solver.advice import source
from solver.advice.question import POOLS
from solver.antiwordle.rules import Rules
from solver.engine.books import load_book, save_book
from solver.engine.strategy import Pick
from solver.lists import shipped
from solver.site.searches import site_source
from solver.wordle.strategy import WordleStrategy


def shipped_strategies():
    for pool in POOLS:
        lexicon = site_source().lexicon(5, pool, "antiwordle")
        yield from (site_source().survival(lexicon, rules) for rules in Rules)
        for length, hard in product(LENGTHS, (False, True)):
            yield site_source().wordle(site_source().lexicon(length, pool), hard)
    for length, hard in product(LENGTHS, (False, True)):
        yield site_source().wordle(shipped.review_lexicon(length, "daily", "en"), hard)
    for language, pool, hard in product(("es", "fr", "de"), ("game", "daily"), (False, True)):
        yield site_source().wordle(shipped.review_lexicon(5, pool, language), hard)


def test_the_shipped_books_are_for_todays_lists_and_hold_legal_words():
    strategies = list(shipped_strategies())
    assert {path.stem for path in shipped.SHIPPED_BOOKS.iterdir()} == {s.key for s in strategies}
    for strategy in strategies:
        for position, picks in strategy.book.items():
            entries = map(Entry.parse, position.split())
            rows = tuple(Guess(row.word, tuple(row.marks(len(row.word)))) for row in entries)
            legal = strategy.lexicon.worth_playing(strategy.legal(rows))
            assert all(legal[strategy.lexicon.index[pick.word]] for pick in picks)


@pytest.mark.parametrize("solver", ["antiwordle", "wordle"])
def test_a_built_book_is_used_and_its_figure_is_the_benchmarks(use_lists, capsys, solver):
    answers = series_of(5).answers[:61]
    use_lists(answers, answers)
    call_command("build_book", solver)
    promised = float(re.search(r"Openers: \w+ ([\d.]*\d)", capsys.readouterr().out)[1])
    source._with_book.cache_clear()
    call_command("benchmark_solver", solver, verbosity=2)
    report = capsys.readouterr().out
    assert "Games: 61" in report
    assert " 0 positions" not in report
    assert float(re.search(r"Mean guesses: (\S+)", report)[1]) == pytest.approx(promised, abs=0.001)


def test_a_book_serves_only_the_engine_that_made_it(tmp_path):
    strategy, book = WordleStrategy(shipped.game_lexicon(4), hard=False), {"": [Pick("tale", 4.0)]}
    strategy.version = 1
    save_book(strategy, book, tmp_path)
    assert load_book(strategy, [tmp_path]) == book
    strategy.version = 2
    assert load_book(strategy, [tmp_path]) == {}


def test_a_commands_lists_leave_the_settings_alone(settings, tmp_path, capsys):
    (tmp_path / "few.txt").write_text("crane crime cloud")
    call_command("benchmark_solver", "wordle", "--answers", tmp_path / "few.txt")
    assert "Games: 3" in capsys.readouterr().out
    assert not settings.SOLVER_ANSWERS


def test_the_benchmark_asks_again_after_a_rejection(use_lists, tmp_path, capsys):
    use_lists(["balls", "calls", "halls", "walls"], ["calls"])
    (tmp_path / "takes.txt").write_text("balls calls halls")
    call_command("benchmark_solver", "antiwordle", accepted=tmp_path / "takes.txt")
    report = capsys.readouterr().out
    assert "Mean guesses: 3.0000" in report
    assert "rejected pick: 100.0%" in report


@pytest.mark.parametrize(
    ("solver", "hidden", "accepted", "bounds"),
    [
        ("antiwordle --rules lenient", "antiwordle-answers", "antiwordle-guesses", (17.05, 99)),
        ("antiwordle --rules hard", "antiwordle-answers", "antiwordle-guesses", (9.1, 99)),
        ("wordle", "nyt-answers", "wordle-guesses", (1, 3.485)),
        ("wordle --hard", "nyt-answers", "wordle-guesses", (1, 3.66)),
    ],
)
@pytest.mark.outside
def test_the_real_games(capsys, reference, solver, hidden, accepted, bounds):
    files = {
        "hidden": reference / f"{hidden}-unseen.txt",
        "accepted": reference / f"{accepted}.txt",
    }
    call_command("benchmark_solver", *solver.split(), pool="common", **files)
    report = capsys.readouterr().out
    assert bounds[0] <= float(re.search(r"Mean guesses: (\S+)", report)[1]) <= bounds[1]
    assert solver.startswith("anti") or max(map(int, re.findall(r"(\d+):\d", report))) <= 6
    assert float(re.search(r"rejected pick: (\S+)%", report)[1]) <= 1


def mean_guesses(capsys, reference, *arguments):
    dictionary, answers = reference / "wordle-guesses.txt", reference / "wordle-answers.txt"
    call_command("benchmark_solver", *arguments, "--dictionary", dictionary, "--answers", answers)
    report = capsys.readouterr().out
    return float(re.search(r"Mean guesses: (\S+)", report)[1]), max(
        map(int, re.findall(r"(\d+):\d", report))
    )


@pytest.mark.parametrize(("mode", "most"), [([], 3.425), (["--hard"], 3.53)])
@pytest.mark.outside
def test_wordle_is_near_the_proved_optimum_with_no_book(capsys, reference, mode, most):
    mean, worst = mean_guesses(capsys, reference, "wordle", *mode)
    assert mean <= most
    assert worst <= 6


@pytest.mark.outside
def test_hard_antiwordle_survives_with_no_book(capsys, reference):
    assert mean_guesses(capsys, reference, "antiwordle", "--hard")[0] >= 8.75
