from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.models import new_token
from game.rounds.querysets import RoundQuerySet
from game.rounds.six_tries import SixTries
from game.sharing.joining import Joinable
from game.stats.models import Player
from game.words import NoSuchWordError

LONGEST_TITLE, LONGEST_CLUE = 60, 120


class NoSuchSetError(NoSuchWordError):
    title = "No such words"

    def __init__(self) -> None:
        super().__init__("Whoever set these words has deleted them, or the link is cut short.")


@dataclass(frozen=True)
class SetWord:
    """A set's word at a position, counted from 1."""

    word_set_id: int
    token: str
    position: int
    length: int

    @property
    def key(self) -> dict[str, int]:
        return {"word_set_id": self.word_set_id, "position": self.position}


class WordSetQuerySet(models.QuerySet["WordSet"]):
    def of(self, player: Player) -> Self:
        return self.filter(setter=player).order_by("-created_at") if player.pk else self.none()

    def withdraw(self) -> None:
        """All that the setter wrote goes. An empty shell stays, for other people's rounds."""
        self.update(setter=None, title="", clue="", words=[])


class WordSet(Joinable):
    setter = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Names it in its link."
    )
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    clue = models.CharField(max_length=LONGEST_CLUE, blank=True)
    words = models.JSONField(default=list)
    is_closed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = WordSetQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title or ("A word to guess" if len(self.words) == 1 else "Words to guess")

    def get_absolute_url(self) -> str:
        return reverse("custom:results", args=[self.pk])

    @property
    def play_url(self) -> str:
        return reverse("custom:next", args=[self.token])

    invite_url = play_url

    def word(self, position: int) -> str:
        if not self.words:
            raise NoSuchSetError
        if not 1 <= position <= len(self.words):
            raise NoSuchWordError(f"This set’s words are numbered from 1 to {len(self.words)}.")
        return str(self.words[position - 1])

    def puzzle(self, position: int) -> SetWord:
        return SetWord(self.pk, self.token, position, len(self.word(position)))


class SetRound(SixTries):
    """A round of a word that a player set. It is in no statistics."""

    word_set = models.ForeignKey(WordSet, on_delete=models.CASCADE, related_name="rounds")
    position = models.PositiveSmallIntegerField()
    word = models.CharField(max_length=6, help_text="Its own copy, which outlasts the set.")

    # Again, or mypy takes these for plain AnyRounds.
    objects = RoundQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "player", "word_set", "position", "attempt", name="custom_one_round_per_attempt"
            )
        ]

    @classmethod
    def url_of(cls, puzzle: SetWord) -> str:
        return reverse("custom:word", args=[puzzle.token, puzzle.position])

    @property
    def puzzle(self) -> SetWord:
        return SetWord(self.word_set_id, self.word_set.token, self.position, self.length)

    @property
    def answer(self) -> str:
        return self.word

    def take_up(self, puzzle: SetWord, attempts: Sequence[Self]) -> None:
        self.word = self.word or self.word_set.word(self.position)
        super().take_up(puzzle, attempts)
