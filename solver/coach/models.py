from django.db import models
from django.urls import reverse

from game.models import Round
from game.players.models import Player
from solver.advice.games import Game


class Grade(models.Model):
    """What a round's review found. It follows from the round, and can always be rebuilt."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="grade")
    version = models.CharField(max_length=80, help_text="Of the grading, its engine and its lists.")
    skill = models.PositiveSmallIntegerField(null=True, help_text="Empty if it has no guess.")
    habits = models.JSONField(default=list, help_text="The kinds of its costly guesses.")

    def __str__(self) -> str:
        return f"Skill {self.skill}"


class KeptGame(models.Model):
    """A game from elsewhere, with its own grade. It is in no statistics."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField(null=True, blank=True, help_text="The Times’s.")
    length = models.PositiveSmallIntegerField()
    answer = models.CharField(max_length=6)
    moves = models.JSONField()
    hard = models.BooleanField(default=False)
    day = models.DateField(help_text="Its number’s, or else the day that it was kept.")
    version = models.CharField(max_length=80, blank=True)
    skill = models.PositiveSmallIntegerField(null=True, blank=True)
    habits = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "number", name="one_game_per_number")]
        indexes = [models.Index(fields=["player", "length", "-day"], name="coach_kept")]

    def __str__(self) -> str:
        return self.day.isoformat() if self.number is None else f"Wordle {self.number:,}"

    def get_absolute_url(self) -> str:
        return reverse("coach:review", query={"game": self.game.code})

    @property
    def game(self) -> Game:
        return Game(self.answer, tuple(self.moves), self.hard, number=self.number)

    @property
    def won(self) -> bool:
        return self.answer in self.moves

    @property
    def tries(self) -> int:
        return len(self.moves)
