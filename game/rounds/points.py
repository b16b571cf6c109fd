"""Whether a daily scores, and what it earns: in a group, and in how everyone did."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Case, Exists, OuterRef, Q, Value, When

from game.rounds import days
from game.rounds.querysets import RoundQuerySet
from game.words.series import SeriesName

COUNTS_HERE = Q(counts=True, imported_at=None)


@dataclass(frozen=True)
class Variant:
    """One way to play a game's daily, in which scores compare: a series, or a rule set."""

    label: str
    series: SeriesName
    # What a round that is played to the word earns, and is called, given its tries.
    points: Callable[[int], int]
    outcome: str
    # Says how points are earned, in a sentence.
    scoring: str
    # Its own reasons to earn nothing, each with the rounds that it is said of.
    objections: dict[str, Q] = field(default_factory=dict)
    # What its mean points come to, and what that figure is.
    average: Callable[[float], float] = float
    about_average: str = "Avg is the average number of points."


def judged(dailies: RoundQuerySet[Any], variant: Variant) -> RoundQuerySet[Any]:
    """Each with its `objection`: why it earns nothing, or blank if it scores."""
    same_word = {name: OuterRef(name) for name in ("player", "length", "language", "number")}
    others = dailies.model.objects.filter(**same_word).exclude(pk=OuterRef("pk"))
    clues = days.showed_the_word(OuterRef("started_at"), OuterRef("finished_at"))
    objections = {
        "Imported, not played here": Q(imported_at__isnull=False),
        "Had played the word before": Q(counts=False),
        "Played after its day": Q(finished_on__isnull=False) & ~days.ON_TIME,
        **variant.objections,
        "Had clues from another round of it": Exists(others.filter(clues)),
    }
    cases = [When(condition, Value(reason)) for reason, condition in objections.items()]
    found: RoundQuerySet[Any] = dailies.annotate(objection=Case(*cases, default=Value("")))
    return found


def scoring(dailies: RoundQuerySet[Any], variant: Variant) -> RoundQuerySet[Any]:
    return judged(dailies.finished().order_by(), variant).filter(objection="")
