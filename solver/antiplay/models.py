from collections.abc import Iterable
from typing import Annotated, Any, Self

from django.db import models
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy
from pydantic import Field

from game.choices import RULE_SETS
from game.players.models import AntiwordleRules, Player
from game.rounds.entries import RoundEntry, RuleSet
from game.rounds.models import FINISHED, NumberedRound
from game.rounds.points import Variant
from game.stats.streaks import DailyStreak
from game.words.series import SeriesName
from solver.antiplay.par import first_par, solver_line
from solver.antiwordle.board import AntiBoard, series
from solver.antiwordle.rules import COLOURS, LENGTH, Rules

SERIES = SeriesName(LENGTH)


class AntiStatistics(models.Model):
    """Kept for each rule set, because their scores don't compare."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    rules = models.CharField(max_length=8, choices=AntiwordleRules)
    played = models.PositiveIntegerField(default=0)
    assisted = models.PositiveIntegerField(default=0)
    beat_par = models.PositiveIntegerField(default=0)
    rounds_by_score = models.JSONField(default=dict, help_text="Unassisted, and played to the end.")

    class Meta:
        verbose_name_plural = "Antiwordle statistics"
        constraints = [models.UniqueConstraint("player", "rules", name="one_record_per_rule_set")]

    def __str__(self) -> str:
        return f"{self.player}, {self.rules} rules"

    @classmethod
    def of(cls, player: Player, rules: str) -> "AntiStatistics":
        stored = cls.objects.filter(player=player, rules=rules).first() if player.pk else None
        return stored or cls(player=player, rules=rules)

    @property
    def scores(self) -> dict[int, int]:
        return {int(score): rounds for score, rounds in self.rounds_by_score.items()}

    @property
    def best(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def average(self) -> float | None:
        total = sum(score * rounds for score, rounds in self.scores.items())
        return total / sum(self.scores.values()) if total else None

    def add_round(self, played: "AntiRound") -> None:
        self.played += 1
        if played.assisted:
            self.assisted += 1
        elif played.won:
            self.rounds_by_score[str(played.tries)] = self.scores.get(played.tries, 0) + 1
            self.beat_par += played.beat_par


class AntiwordleEntry(RoundEntry):
    rules: RuleSet
    assisted: bool
    par: Annotated[int, Field(ge=1, le=999)] | None = None

    def columns(self) -> dict[str, Any]:
        if self.state not in FINISHED:
            return super().columns() | {"par": None}
        return super().columns() | {"par": self.par or first_par(self.rules, self.number)}


class AntiRound(NumberedRound):
    """A round of Antiwordle. It is `won` when played until the word is hit, `lost` if given up."""

    routes = "antiplay"
    title = "Antiwordle"
    mark_names = COLOURS
    export_key = "antiwordle_rounds"
    export_entry = AntiwordleEntry
    statistics_model = AntiStatistics
    series_names, series_of = (SERIES,), staticmethod(series)
    untouched = models.Q(assisted=False)
    variants = {
        rules: Variant(
            label=format_lazy("Antiwordle, {}", Rules(rules).in_full),
            series=SERIES,
            points=int,
            outcome=gettext_lazy("Lasted {tries}"),
            scoring=gettext_lazy("Each guess earns a point, unless you give up or ask the solver."),
            objections={"other rules": ~models.Q(rules=rules), "assisted": models.Q(assisted=True)},
        )
        for rules in RULE_SETS
    }

    rules = models.CharField(
        max_length=8, choices=AntiwordleRules, default=AntiwordleRules.STANDARD
    )
    has_own_rules = models.BooleanField(
        db_default=False, default=False, help_text="They were chosen for this round alone."
    )
    assisted = models.BooleanField(default=False)
    par = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The solver’s score on this word when the round ended."
    )

    class Meta(NumberedRound.Meta):
        verbose_name = "Antiwordle round"
        indexes = [
            *NumberedRound.Meta.indexes,
            models.Index(
                fields=["player", "rules", "-finished_at", "-id"], name="antiplay_history"
            ),
            models.Index(fields=["player", "day"], name="antiplay_dailies"),
            models.Index(
                fields=["day", "length", "finished_at"],
                name="antiplay_crowd",
                condition=models.Q(day__isnull=False, finished_at__isnull=False),
            ),
        ]

    def save(self, *args: Any, **options: Any) -> None:
        if self.is_finished and self.par is None:
            self.par = len(self.par_board.moves)
        super().save(*args, **options)

    @classmethod
    def tally(cls, player: Player, counted: Iterable[Self]) -> Iterable[AntiStatistics]:
        records = {rules: AntiStatistics(player=player, rules=rules) for rules in RULE_SETS}
        for played in counted:
            records[played.rules].add_round(played)
        return [record for record in records.values() if record.played]

    @classmethod
    def daily_streak(cls, player: Player) -> DailyStreak:
        """Under any rules. A day is kept by playing its word to the end, unassisted."""
        return DailyStreak.of(cls.objects.of(player).timely_dailies(models.Q(assisted=False)))

    @property
    def board(self) -> AntiBoard:
        return AntiBoard(self.answer, tuple(self.moves), Rules(self.rules))

    @property
    def par_board(self) -> AntiBoard:
        """Today's solver's game, which may be longer or shorter than the stored par."""
        rules = Rules(self.rules)
        return AntiBoard(self.answer, solver_line(rules, self.answer), rules)

    @property
    def bears_on_streak(self) -> bool:
        return super().bears_on_streak and not self.assisted

    @property
    def beat_par(self) -> bool:
        return self.won and self.par is not None and self.tries > self.par

    @property
    def margin(self) -> int:
        """How far the score is from par, either way."""
        return abs(self.tries - (self.par or 0))

    @property
    def variant_name(self) -> str:
        return self.rules

    @property
    def mode(self) -> str:
        return f"{self.rules}, assisted" if self.assisted else self.rules

    @property
    def result(self) -> str:
        return "finished" if self.won else super().result

    def take_preferences(self, player: Player) -> None:
        if not self.has_own_rules:
            self.rules = player.antiwordle_rules

    def take_variant(self, name: str) -> None:
        self.rules, self.has_own_rules = name, True

    def record(self) -> None:
        record = AntiStatistics.of(self.player, self.rules)
        record.add_round(self)
        record.save()
