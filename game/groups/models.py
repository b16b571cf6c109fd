from dataclasses import replace
from datetime import date, timedelta
from typing import Any, Self

from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Round, new_token
from game.players.models import LONGEST_NAME, Player
from game.players.names import fold
from game.rounds.models import NumberedRound, numbered_models
from game.rounds.points import Variant
from game.rounds.querysets import RoundQuerySet
from game.sharing.joining import Joinable
from game.web.codes import SingleUseCode
from game.words.series import Puzzle

LONGEST_GROUP_NAME = 60
TIMES = "times"
# Its days are scored as Word Guess's are, from results that are pasted in.
ON_THE_TIMES = replace(Round.variants["5"], label=gettext_lazy("The New York Times’s Wordle"))


def variants() -> dict[str, tuple[type[NumberedRound], Variant]]:
    here = {
        name: (model, variant)
        for model in numbered_models()
        for name, variant in model.variants.items()
    }
    return here | {TIMES: (Round, ON_THE_TIMES)}


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def this_monday() -> date:
    return monday_of(timezone.localdate())


class Group(Joinable):
    name = models.CharField(max_length=LONGEST_GROUP_NAME)
    variant_name = models.CharField("game", max_length=16)
    token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Names it in its invite link."
    )
    created_at = models.DateTimeField(default=timezone.now)
    first_day = models.DateField(default=this_monday, help_text="The Monday of its first week.")
    owner_changed_at = models.DateTimeField(null=True, blank=True)
    taken_from = models.CharField(
        max_length=LONGEST_NAME, blank=True, help_text="The owner who was away, if it was taken."
    )
    owner_knows = models.BooleanField(default=True, help_text="Off until a new owner says so.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.pk])

    @property
    def invite_url(self) -> str:
        return reverse("groups:join", args=[self.token])

    @property
    def round_model(self) -> type[NumberedRound]:
        return variants()[self.variant_name][0]

    @property
    def variant(self) -> Variant:
        return variants()[self.variant_name][1]

    @property
    def is_on_the_times(self) -> bool:
        return self.variant_name == TIMES

    def puzzle_on(self, day: date) -> Puzzle:
        series = self.variant.series
        return Puzzle(series, self.round_model.series(series).number_on(day), day)

    @property
    def members(self) -> "models.Manager[Member]":
        """Its seats, without those of people who have gone."""
        return self.seats(manager="objects")

    def attempts(self) -> RoundQuerySet[NumberedRound]:
        """All of its members' rounds of its game."""
        return self.anyones_rounds().filter(player__in=self.members.values("player"))

    def anyones_rounds(self) -> RoundQuerySet[NumberedRound]:
        """No round played here is of the Times's word."""
        rounds = self.round_model.objects.filter(**self.variant.series.key)
        return rounds.none() if self.is_on_the_times else rounds

    def owner(self) -> "Member | None":
        """Whoever was given it or, once they have gone, the longest-standing member."""
        present = self.members.exclude(player=None)
        return present.order_by("-was_given_it", "joined_at", "pk").first()

    def announce_owner(self, taken_from: str = "") -> None:
        news = {"owner_changed_at": timezone.now(), "taken_from": taken_from}
        Group.objects.filter(pk=self.pk).update(owner_knows=bool(taken_from), **news)

    def lock(self) -> bool:
        """Hold its list of members, after any player's record. False if the group is gone."""
        return Group.objects.select_for_update().filter(pk=self.pk).exists()


class Upload(models.Model):
    """A chat that the owner added, so that they can undo it."""

    group = models.ForeignKey(Group, on_delete=models.CASCADE, related_name="uploads")
    digest = models.CharField(max_length=16, help_text="Of its form, which may be sent twice.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Upload {self.pk}"


class Departure(models.TextChoices):
    LEFT = "left", "Left"
    REMOVED = "removed", "Was removed"
    PASSED_ON = "passed on", "Their seat was passed on"


class MemberQuerySet(models.QuerySet["Member"]):
    def of(self, player: Player) -> Self:
        return self.filter(player=player).select_related("group") if player.pk else self.none()

    def outdate_standings(self) -> None:
        """Their past rounds have changed, so the standings that were kept are out of date."""
        self.update(restatements=models.F("restatements") + 1)


class SeatedManager(models.Manager["Member"]):
    def get_queryset(self) -> models.QuerySet["Member"]:
        return super().get_queryset().filter(removed_at=None)


MemberManager = SeatedManager.from_queryset(MemberQuerySet)


class Member(models.Model):
    """A seat in a group. It may change hands, or have nobody in it."""

    group = models.ForeignKey(
        Group, on_delete=models.CASCADE, related_name="seats", related_query_name="members"
    )
    # Deleted by its part, because a cascade lists rows before they are held, and so could take
    # a seat that has just changed hands.
    player = models.ForeignKey(Player, null=True, on_delete=models.DO_NOTHING, related_name="+")
    nickname = models.CharField(max_length=LONGEST_NAME)
    folded_nickname = models.TextField(editable=False)
    joined_at = models.DateTimeField(default=timezone.now)
    scores_from = models.DateField(default=this_monday)
    was_given_it = models.BooleanField("was handed the group", default=False)
    restatements = models.PositiveIntegerField(default=0, editable=False)
    changed_hands_at = models.DateTimeField(null=True, blank=True)
    removed_at = models.DateTimeField(
        null=True, blank=True, help_text="The row stays, for the day that they come back."
    )
    departure = models.CharField(max_length=9, choices=Departure, blank=True)
    last_group_name = models.CharField(
        max_length=LONGEST_GROUP_NAME, blank=True, help_text="As it was when they went."
    )
    made_by = models.ForeignKey(
        Upload, null=True, blank=True, on_delete=models.SET_NULL, related_name="seats"
    )

    # First, so that backups and the admin leave nobody out.
    with_removed = MemberQuerySet.as_manager()
    objects = MemberManager()

    class Meta:
        constraints = [
            models.UniqueConstraint("group", "player", name="one_membership_per_group"),
            models.UniqueConstraint(
                "group",
                "folded_nickname",
                condition=models.Q(removed_at=None),
                name="one_nickname_per_group",
            ),
        ]

    def __str__(self) -> str:
        return self.nickname

    def save(self, *args: Any, **options: Any) -> None:
        self.folded_nickname = fold(self.nickname)
        super().save(*args, **options)

    def change(self, **values: Any) -> None:
        """Store only these, and outdate the standings that were kept."""
        for name, value in values.items():
            setattr(self, name, value)
        restatements = models.F("restatements") + 1
        Member.with_removed.filter(pk=self.pk).update(restatements=restatements, **values)


class SeatResult(models.Model):
    """A day that belongs to a seat, whoever is in it: pasted in, or left by its last holder."""

    seat = models.ForeignKey(
        Member, on_delete=models.CASCADE, related_name="results", db_index=False
    )
    day = models.DateField()
    won = models.BooleanField()
    tries = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
    hard = models.BooleanField(default=False)
    rows = models.JSONField(help_text="Colours only, such as 01200. A dot is a hint’s empty place.")
    note = models.CharField(max_length=60, blank=True, help_text="Why a win earned nothing.")
    earned_at = models.DateTimeField(default=timezone.now)
    upload = models.ForeignKey(Upload, null=True, on_delete=models.CASCADE, related_name="results")

    class Meta:
        constraints = [models.UniqueConstraint("seat", "day", name="one_result_per_day")]

    def __str__(self) -> str:
        return f"{self.seat}, {self.day}"


class RemovedResult(models.Model):
    """One that a chat mustn't bring back."""

    seat = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="removed_results")
    day = models.DateField()
    tries = models.PositiveSmallIntegerField()
    upload = models.ForeignKey(Upload, null=True, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.seat}, {self.day}"


class SeatLink(SingleUseCode):
    """The owner's offer of a seat to whoever opens its link."""

    seat = models.OneToOneField(Member, on_delete=models.CASCADE, related_name="+")
    sender = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+")


@receiver(post_delete, sender=Member)
def end_with_the_last_member(instance: Member, **signal: Any) -> None:
    @transaction.atomic
    def end() -> None:
        group = Group(pk=instance.group_id)
        may_return = models.Q(removed_at=None) | models.Q(departure=Departure.LEFT)
        if group.lock() and not group.seats.filter(may_return).exclude(player=None).exists():
            group.delete()

    # Afterwards, so that a deletion never holds several groups at once.
    transaction.on_commit(end)
