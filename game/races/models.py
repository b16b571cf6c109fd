from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.custom.models import Item, WordSet
from game.models import new_token
from game.players.models import LONGEST_NAME, Player
from game.rounds.querysets import RoundQuerySet
from game.rounds.six_tries import SixTries
from game.rules.board import Board, Vocabulary
from game.sharing.joining import Joinable
from game.words.alphabets import Alphabet
from game.words.languages import ALPHABETS


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    BETWEEN = auto()
    OVER = auto()


class Race(Joinable):
    """Its phase follows from its times and the server's clock, so it needs no job to run it."""

    host = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    token = models.CharField(max_length=16, unique=True, default=new_token)
    word_set = models.ForeignKey(
        WordSet, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    language = models.CharField(max_length=2, default="en")
    length = models.PositiveSmallIntegerField(help_text="Of the words that the server deals.")
    seconds = models.PositiveSmallIntegerField(help_text="For each word.")
    shows_colours = models.BooleanField(default=True)
    words = models.JSONField(default=list, help_text="As spelled. A rematch adds its own.")
    first = models.PositiveIntegerField(default=1, help_text="The latest match’s first word.")
    position = models.PositiveIntegerField(default=0, help_text="The last word that was begun.")
    starts_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(default=timezone.now)
    next_at = models.DateTimeField(null=True, blank=True, help_text="When the next word is due.")
    changes = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Race {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("races:race", args=[self.token])

    @classmethod
    def of(cls, player: Player) -> "models.QuerySet[Race]":
        joined = Racer.objects.filter(player=player.pk or 0).values("race")
        return cls.objects.filter(models.Q(host=player.pk or 0) | models.Q(pk__in=joined))

    @property
    def invite_url(self) -> str:
        return self.get_absolute_url()

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.language]

    @property
    def phase(self) -> Phase:
        if self.position < self.first:
            return Phase.LOBBY
        if timezone.now() < self.ends_at:
            return Phase.PLAYING
        return Phase.BETWEEN if self.position < len(self.words) else Phase.OVER

    @property
    def last_ended(self) -> int:
        """The last word whose answer may be shown."""
        return self.position - (self.phase is Phase.PLAYING)

    @property
    def item(self) -> Item:
        """The last word that was begun, with its clue if its set has one."""
        spelling: str = self.words[self.position - 1]
        items = self.word_set.items if self.word_set else ()
        return next((item for item in items if item.spelling == spelling), Item(spelling))

    @property
    def time_limit(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    def hold(self) -> None:
        """After any player's record, and until the transaction ends. It is read afresh."""
        self.refresh_from_db(from_queryset=Race.objects.select_for_update(no_key=True))

    def change(self, **values: object) -> None:
        """It must be held. Everyone's page then hears of it."""
        vars(self).update(values, changes=self.changes + 1)
        self.save(update_fields=[*values, "changes"])

    def end_if_everyone_has(self) -> None:
        """It must be held."""
        rounds = RaceRound.objects.filter(racer__race=self, position=self.position)
        playing = self.racers.filter(is_removed=False).exclude(rounds__in=rounds.finished())
        is_ended = self.phase is Phase.PLAYING and not playing.exists()
        self.change(ends_at=timezone.now() if is_ended else self.ends_at)


class Racer(models.Model):
    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="racers")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=LONGEST_NAME)
    is_removed = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.nickname


@dataclass(frozen=True)
class RaceWord:
    racer_id: int
    position: int
    length: int

    @property
    def key(self) -> dict[str, int]:
        return {"racer_id": self.racer_id, "position": self.position}


class RaceRound(SixTries):
    """It is in no statistics, and has neither hints nor hard mode."""

    racer = models.ForeignKey(
        Racer, on_delete=models.CASCADE, related_name="rounds", db_index=False
    )
    position = models.PositiveIntegerField()
    took = models.DurationField(null=True, blank=True, help_text="From the word’s start to a win.")

    # Again, or mypy takes these for plain AnyRounds.
    objects = RoundQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [models.UniqueConstraint("racer", "position", name="races_one_round")]
        indexes = [models.Index(fields=["player"], name="races_rounds")]

    def get_absolute_url(self) -> str:
        return self.racer.race.get_absolute_url()

    @property
    def puzzle(self) -> RaceWord:
        return RaceWord(self.racer_id, self.position, self.length)

    @property
    def answer(self) -> str:
        race = self.racer.race
        return race.alphabet.fold(race.words[self.position - 1])

    @property
    def word_language(self) -> str:
        return self.racer.race.language

    @property
    def board_to_play(self) -> Board:
        race = self.racer.race
        vocabulary = race.word_set.vocabulary if race.word_set else Vocabulary(race.alphabet)
        return replace(self.board, vocabulary=replace(vocabulary, alphabet=race.alphabet))

    def record(self) -> None:
        if self.won and self.finished_at:
            self.took = self.finished_at - self.racer.race.starts_at
            self.save(update_fields=["took"])
        self.racer.race.end_if_everyone_has()

    @classmethod
    def current(cls, racer: Racer, player: Player) -> "RaceRound":
        race = racer.race
        played = cls.objects.filter(racer=racer, position=race.position).first() or cls()
        played.racer, played.player, played.position = racer, player, race.position
        played.length = len(played.answer)
        return played


def seconds_until(moment: datetime) -> float:
    return max(0, round((moment - timezone.now()).total_seconds(), 2))
