import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple, Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.errors import NoSuchWordError
from game.models import new_token
from game.players.models import LONGEST_NAME, Player
from game.players.names import fold, outline
from game.rounds.querysets import RoundQuerySet
from game.rounds.six_tries import SixTries
from game.rules.board import Vocabulary
from game.rules.settable import LONGEST_WORD
from game.sentences import say
from game.sharing.joining import Joinable
from game.words.alphabets import Alphabet
from game.words.languages import ALPHABETS, language_choices

LONGEST_TITLE, LONGEST_CLUE = 60, 120
TRIAL = "Your own trial"


def new_digits() -> str:
    return str(100 + secrets.randbelow(900))


class NoSuchSetError(NoSuchWordError):
    def __init__(self) -> None:
        message = say(
            "no_such_set", "Whoever set these words has deleted them, or the link is cut short."
        )
        super().__init__(message, _("No such words"))


@dataclass(frozen=True)
class SetWord:
    """A set's word at a position, counted from 1, as one entrant plays it."""

    word_set_id: int
    token: str
    position: int
    length: int
    # 0 for someone who is no entrant yet, and None for any of the player's.
    entrant_id: int | None = None

    @property
    def key(self) -> dict[str, int]:
        whose = {} if self.entrant_id is None else {"entrant_id": self.entrant_id}
        return {"word_set_id": self.word_set_id, "position": self.position} | whose


class Item(NamedTuple):
    """One of a set's words as its setter wrote it."""

    spelling: str
    clue: str = ""


class WordSetQuerySet(models.QuerySet["WordSet"]):
    def of(self, player: Player) -> Self:
        return self.filter(setter=player).order_by("-created_at") if player.pk else self.none()

    def withdraw(self) -> None:
        """All that the setter wrote goes. An empty shell stays, for other people's rounds."""
        self.update(setter=None, title="", clue="", words=[], spellings=[], clues=[])


class WordSet(Joinable):
    setter = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Names it in its link."
    )
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    clue = models.CharField(max_length=LONGEST_CLUE, blank=True)
    words = models.JSONField(default=list, help_text="As they are played.")
    spellings = models.JSONField(default=list, help_text="The same, with their accents.")
    clues = models.JSONField(default=list, help_text="One for each word.")
    language = models.CharField(max_length=2, choices=language_choices, default="en")
    any_guess = models.BooleanField(default=False)
    requires_name = models.BooleanField(default=False)
    is_closed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = WordSetQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title or (_("A word to guess") if len(self.words) == 1 else _("Words to guess"))

    def get_absolute_url(self) -> str:
        return reverse("custom:results", args=[self.pk])

    @property
    def invite_url(self) -> str:
        return reverse("custom:arrive", args=[self.token])

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.language]

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.alphabet, self.any_guess, frozenset(self.words))

    @property
    def items(self) -> list[Item]:
        """The words decide: a set may have been stored with no spellings or clues."""
        written = zip_longest(self.words, self.spellings, self.clues, fillvalue="")
        return [
            Item(spelling if self.alphabet.fold(spelling) == word else word, clue)
            for word, spelling, clue in written
            if word
        ]

    def fill(self, items: Sequence[Item]) -> None:
        self.words = [self.alphabet.fold(item.spelling) for item in items]
        self.spellings = [item.spelling for item in items]
        self.clues = [item.clue for item in items]

    def word(self, position: int) -> str:
        if not self.words:
            raise NoSuchSetError
        if not 1 <= position <= len(self.words):
            raise NoSuchWordError(
                _("This set’s words are numbered from 1 to {last}.").format(last=len(self.words))
            )
        return str(self.words[position - 1])

    def puzzle(self, position: int) -> SetWord:
        return SetWord(self.pk, self.token, position, len(self.word(position)))

    def hold(self) -> None:
        """After any player's record, and until the transaction ends. It is read afresh."""
        self.refresh_from_db(from_queryset=WordSet.objects.select_for_update(no_key=True))

    def played_positions(self) -> set[int]:
        begun = self.rounds.filter(started_at__isnull=False, entrant__is_trial=False)
        return set(begun.order_by().values_list("position", flat=True).distinct())


class EntrantQuerySet(models.QuerySet["SetEntrant"]):
    def of(self, player: Player) -> Self:
        return self.filter(player=player).order_by("pk") if player.pk else self.none()

    def listed(self) -> Self:
        """Those whom the setter sees, in order of joining."""
        return self.filter(is_trial=False, is_removed=False).order_by("number")

    def called(self, name: str) -> Self:
        alike = models.Q(folded_name=fold(name)) | models.Q(outline=outline(name))
        return self.listed().filter(alike)


class SetEntrant(models.Model):
    """One person in one set. A pupil who has no record to be in gets a player with no browser."""

    word_set = models.ForeignKey(
        WordSet, on_delete=models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    number = models.PositiveIntegerField(help_text="In order of joining.")
    name = models.CharField(max_length=LONGEST_NAME + 10)
    is_named = models.BooleanField(default=True, help_text="Off for a name like Player 3.")
    folded_name = models.TextField(editable=False)
    outline = models.TextField(editable=False)
    digits = models.CharField(
        max_length=3, default=new_digits, help_text="With them, they can go on in any browser."
    )
    is_trial = models.BooleanField(default=False, help_text="The setter’s own.")
    is_removed = models.BooleanField("removed from the results", default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = EntrantQuerySet.as_manager()

    class Meta:
        verbose_name = "entrant"
        indexes = [models.Index(fields=["word_set", "number"], name="custom_entrants")]
        constraints = [
            models.UniqueConstraint(
                "word_set",
                "folded_name",
                condition=models.Q(is_trial=False, is_removed=False),
                name="one_name_per_set",
            )
        ]

    def __str__(self) -> str:
        return (
            self.name
            if self.is_named
            else say("numbered_player", "Player {number}", number=str(self.number))
        )

    def save(self, *args: Any, **options: Any) -> None:
        self.folded_name, self.outline = fold(self.name), outline(self.name)
        super().save(*args, **options)

    @property
    def person(self) -> tuple[str, str]:
        """Is equal for one pupil's entrants in several sets."""
        return self.folded_name, self.digits

    def move_to(self, player: Player) -> None:
        """Both records must be held."""
        SetEntrant.objects.filter(pk=self.pk).update(player=player)
        self.rounds.update(player=player)
        self.player = player

    @classmethod
    def enrol(
        cls,
        word_set: WordSet,
        player: Player,
        name: str,
        *,
        is_trial: bool = False,
        digits: str | None = None,
    ) -> Self:
        """The set must be held, and the name free or blank."""
        everyone = word_set.entrants
        last = everyone.filter(is_trial=False).aggregate(last=models.Max("number"))["last"] or 0
        number = 0 if is_trial else last + 1
        while not (name or is_trial) and everyone.called(f"Player {number}").exists():
            number += 1
        entrant = cls(word_set=word_set, player=player, number=number, is_trial=is_trial)
        entrant.name = TRIAL if is_trial else name or f"Player {number}"
        entrant.is_named = bool(name) or is_trial
        entrant.digits = digits or entrant.digits
        entrant.save()
        return entrant

    @classmethod
    def own(cls, word_set: WordSet, player: Player) -> "SetEntrant | None":
        """The one in the player's own record."""
        held = word_set.entrants.of(player).filter(is_trial=word_set.setter_id == player.pk)
        return held.order_by("is_removed", "pk").first()


class Turn(models.Model):
    """An entrant who has played in a browser, and may be playing there now."""

    entrant = models.ForeignKey(SetEntrant, on_delete=models.CASCADE, related_name="turns")
    device = models.CharField(max_length=64)
    player = models.ForeignKey(
        Player,
        null=True,
        on_delete=models.SET_NULL,
        related_name="+",
        help_text="The browser’s record while the turn lasts, so that signing out ends it.",
    )

    class Meta:
        constraints = [models.UniqueConstraint("device", "entrant", name="one_turn_per_device")]

    def __str__(self) -> str:
        return f"{self.entrant}’s turn"


class SetRound(SixTries):
    """A round of a word that a player set. It is in no statistics."""

    word_set = models.ForeignKey(WordSet, on_delete=models.CASCADE, related_name="rounds")
    entrant = models.ForeignKey(
        SetEntrant, on_delete=models.CASCADE, related_name="rounds", db_index=False
    )
    position = models.PositiveSmallIntegerField()
    word = models.CharField(
        max_length=LONGEST_WORD, help_text="Its own copy, which outlasts the set."
    )

    # Again, or mypy takes these for plain AnyRounds.
    objects = RoundQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "entrant", "position", "attempt", name="custom_one_round_per_attempt"
            )
        ]
        indexes = [models.Index(fields=["player", "word_set", "position"], name="custom_rounds")]

    def save(self, *args: Any, **options: Any) -> None:
        if not self.entrant_id:  # Whoever starts without giving a name is an entrant all the same.
            self.entrant = SetEntrant.own(self.word_set, self.player) or self._enrol()
        super().save(*args, **options)

    def _enrol(self) -> SetEntrant:
        word_set, name = self.word_set, self.player.display_name
        with transaction.atomic():
            word_set.hold()
            name = "" if word_set.entrants.called(name).exists() else name
            is_trial = word_set.setter_id == self.player_id
            return SetEntrant.enrol(word_set, self.player, name, is_trial=is_trial)

    @classmethod
    def url_of(cls, puzzle: SetWord) -> str:
        return reverse("custom:word", args=[puzzle.token, puzzle.position])

    @property
    def puzzle(self) -> SetWord:
        token = self.word_set.token
        return SetWord(self.word_set_id, token, self.position, self.length, self.entrant_id)

    @property
    def answer(self) -> str:
        return self.word

    @property
    def word_language(self) -> str:
        return self.word_set.language

    @property
    def spelling(self) -> str:
        return self.word_set.items[self.position - 1].spelling

    def take_up(self, puzzle: SetWord, attempts: Sequence[Self]) -> None:
        self.word = self.word or self.word_set.word(self.position)
        super().take_up(puzzle, attempts)
