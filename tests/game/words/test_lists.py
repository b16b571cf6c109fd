import hashlib
from datetime import date, timedelta

import pytest

from game.choices import LENGTHS
from game.words.lists import dictionary, read_list
from game.words.series import series_of


@pytest.mark.parametrize(
    ("name", "frozen_lines", "digest"),
    [
        ("answers-4", 1864, "aac4551e40f3c999"),
        ("answers-5", 3128, "0e98c9ae4b40e33f"),
        ("answers-6", 4328, "690bda149c1764b6"),
        ("daily-4", 1481, "09b34d0c7a8a1116"),
        ("daily-5", 1926, "0262d773a78ff880"),
        ("daily-6", 2337, "55dfb77bcea89404"),
        ("antiwordle-answers", 3128, "53e3a7ada366bd89"),
        ("antiwordle-daily", 1926, "8c134be4f1814324"),
        # An import replays its moves, so a word that was once accepted always must be.
        ("dictionary", 36922, "2bc42b8e64b5bcf7"),
        ("dictionary", 41401, "9ed0608f111457bf"),
        ("es/answers-5", 976, "0bc6bb7b62ae0672"),
        ("es/daily-5", 894, "f450c1149f56ab76"),
        ("es/dictionary", 39602, "b9f6ff25eb818510"),
        ("fr/answers-5", 1033, "bb69807419aa88aa"),
        ("fr/daily-5", 966, "b765165529f67ca1"),
        ("fr/dictionary", 21990, "50dae558c26689c5"),
        ("de/answers-5", 1030, "c0cecf88cf7adc12"),
        ("de/daily-5", 980, "2542154d91092923"),
        ("de/dictionary", 24261, "0f9710dc631f4b17"),
    ],
)
def test_no_released_line_moves(name, frozen_lines, digest):
    frozen = " ".join(read_list(name)[:frozen_lines])
    assert hashlib.sha256(frozen.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("length", LENGTHS)
def test_answers_are_distinct_everyday_words_that_offend_nobody(length):
    answers = series_of(length).answers
    assert len(set(answers)) == len(answers)
    assert set(answers) <= set(read_list("everyday")) <= dictionary()
    assert not set(answers) & set(read_list("offensive"))


def test_numbers_count_from_one():
    assert series_of(5).answer(1) == "norms"


def test_days_start_in_2026_and_wrap():
    series, first = series_of(5), date(2026, 1, 1)
    assert series.number_on(first) == series.number_on(first + timedelta(days=1926)) == 2639
    assert series.number_on(date(2026, 1, 2)) == 1451
