"""The released way to fetch the rounds of a progress page."""

from game.stats.models import Player
from solver.coach.grading import Played
from solver.coach.progress import Progress


def latest_rounds(player: Player, length: int, *, dailies: bool) -> list[Played]:
    return Progress.of(player, length, "daily" if dailies else "practice").rounds
