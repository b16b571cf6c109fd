"""Stores what reviews find. Nothing here is on a guess's path."""

from game.models import Round
from game.players.models import Player
from game.players.writing import writing
from solver.advice.games import Game
from solver.advice.reviews import Review, strategy_for
from solver.coach.models import Grade, KeptGame
from solver.site.searches import site_source
from solver.wordle import skill

Played = Round | KeptGame
# A kept game holds its own grade.
Graded = Grade | KeptGame


def game_of(played: Played) -> Game:
    if isinstance(played, KeptGame):
        return played.game
    pool = "daily" if played.day else "game"
    return Game(played.answer, tuple(played.moves), played.hard, pool, played.language)


def version_for(game: Game) -> str:
    return f"{skill.VERSION} {strategy_for(game, site_source()).key}"


def current_grade(played: Played) -> Graded | None:
    grade = played if isinstance(played, KeptGame) else getattr(played, "grade", None)
    return grade if grade and grade.version == version_for(game_of(played)) else None


def store(player: Player, played: Played, review: Review) -> None:
    found = {
        "version": version_for(game_of(played)),
        "skill": review.skill,
        "habits": sorted(set(review.habits.values())),
    }
    with writing(player):
        if isinstance(played, KeptGame):
            KeptGame.objects.filter(pk=played.pk).update(**found)
        elif Round.objects.of(player).filter(pk=played.pk).exists():  # Or it went with its player.
            Grade.objects.update_or_create(round_id=played.pk, defaults=found)
