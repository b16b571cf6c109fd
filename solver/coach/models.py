from django.db import models

from game.models import Round


class Grade(models.Model):
    """What a round's review found. It follows from the round, and can always be rebuilt."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="grade")
    version = models.CharField(max_length=80, help_text="Of the grading, its engine and its lists.")
    skill = models.PositiveSmallIntegerField(null=True, help_text="Empty if it has no guess.")
    habits = models.JSONField(default=list, help_text="The kinds of its costly guesses.")

    def __str__(self) -> str:
        return f"Skill {self.skill}"
