"""Stores what reviews find. Nothing here is on a guess's path."""

from game.models import Round
from game.stats.models import Player
from game.stats.writing import writing
from solver.advice.games import Game
from solver.advice.reviews import Review
from solver.coach.models import Grade
from solver.coach.reviewing import version_for


def current_grade(played: Round) -> Grade | None:
    grade: Grade | None = getattr(played, "grade", None)
    return grade if grade and grade.version == version_for(Game.of(played)) else None


def store(player: Player, played: Round, review: Review) -> None:
    found = {
        "version": version_for(Game.of(played)),
        "skill": review.skill,
        "habits": review.habits,
    }
    with writing(player):
        if Round.objects.of(player).filter(pk=played.pk).exists():  # Or it went with its player.
            Grade.objects.update_or_create(round_id=played.pk, defaults=found)
