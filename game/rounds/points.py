"""Whether a daily scores, and what it earns: in a group, and in how everyone did."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Case, Exists, OuterRef, Q, Value, When
from django.utils.translation import gettext_lazy

from game.rounds import days
from game.rounds.querysets import RoundQuerySet
from game.rules.board import TRIES
from game.words.series import SeriesName

COUNTS_HERE = Q(counts=True, imported_at=None)

# Why a daily earns nothing. The codes are stored with seats' results.
OBJECTIONS = {
    "imported": gettext_lazy("Imported, not played here"),
    "replayed": gettext_lazy("Had played the word before"),
    "late": gettext_lazy("Played after its day"),
    "foreseen": gettext_lazy("Had clues from another round of it"),
    "other rules": gettext_lazy("Played under other rules"),
    "assisted": gettext_lazy("Asked the solver"),
    "before joining": gettext_lazy("Before the week they joined"),
}
_MEAN_POINTS = gettext_lazy("Avg is the average number of points.")


@dataclass(frozen=True)
class Variant:
    """One way to play a game's daily, in which scores compare: a series, or a rule set."""

    label: Any
    series: SeriesName
    # What a round that is played to the word earns, and is called, given its tries.
    points: Callable[[int], int]
    outcome: Any
    # Says how points are earned, in a sentence.
    scoring: Any
    # Its own reasons to earn nothing, each with the rounds that it is said of.
    objections: dict[str, Q] = field(default_factory=dict)
    # What its mean points come to, and what that figure is.
    average: Callable[[float], float] = float
    about_average: Any = _MEAN_POINTS


def points_for(tries: int) -> int:
    """Of a win in Word Guess."""
    return TRIES + 1 - tries


def judged(dailies: RoundQuerySet[Any], variant: Variant) -> RoundQuerySet[Any]:
    """Each with its `objection`: the code of why it earns nothing, or blank if it scores."""
    same_word = {name: OuterRef(name) for name in ("player", "length", "language", "number")}
    others = dailies.model.objects.filter(**same_word).exclude(pk=OuterRef("pk"))
    clues = days.showed_the_word(OuterRef("started_at"), OuterRef("finished_at"))
    objections = {
        "imported": Q(imported_at__isnull=False),
        "replayed": Q(counts=False),
        "late": Q(finished_on__isnull=False) & ~days.ON_TIME,
        **variant.objections,
        "foreseen": Exists(others.filter(clues)),
    }
    cases = [When(condition, Value(reason)) for reason, condition in objections.items()]
    found: RoundQuerySet[Any] = dailies.annotate(objection=Case(*cases, default=Value("")))
    return found


def scoring(dailies: RoundQuerySet[Any], variant: Variant) -> RoundQuerySet[Any]:
    return judged(dailies.finished().order_by(), variant).filter(objection="")
