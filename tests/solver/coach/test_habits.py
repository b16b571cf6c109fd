import pytest

from solver.advice.games import Game
from solver.advice.reviews import work_out
from solver.advice.source import Source

GAMES = {
    "opener": "fuzzy their",
    "trap": "slate corny wound pound",
    "clues": "slate crony briny bring",
    "caution": "slate tiger pound their",
    "long shot": "slate jiggy pound",
    "repeats": "slate mummy pound",
    "split": "slate crane drake grape",
}


@pytest.mark.parametrize("habit", GAMES)
def test_each_habit_is_told_from_the_others(habit):
    moves = tuple(GAMES[habit].split())
    assert set(work_out(Game(moves[-1], moves), Source()).habits.values()) == {habit}
