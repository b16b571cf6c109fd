"""How everyone on the site did on a daily. It is read from the rounds: a guess stores nothing."""

import time
from collections import Counter
from typing import Any

from django.db.models import Count
from django.utils import timezone

from game.rounds.models import NumberedRound
from game.rounds.points import scoring
from game.rounds.querysets import RoundQuerySet, Tries
from game.rules.board import HINT, State
from game.web.caching import cached, peek
from game.words.languages import LANGUAGES

# With fewer, the figures would say too much about one person.
FEWEST_FINISHERS, FEWEST_FOR_AN_OPENER = 5, 3
OPENERS_SHOWN = 5
# A crowd this large is counted only so often. Those who finish meanwhile are added to that count.
_LARGE, _SECONDS_BETWEEN_COUNTS = 500, 300


def scores(played: NumberedRound) -> Counter[int]:
    """By tries, those who finished this round's daily, with 0 for the ones who didn't get it."""
    found: Counter[int] = Counter()
    for (state, tries), players in _tally(played, "scores", "state", Tries("moves")).items():
        found[tries if state == State.WON else 0] += players
    return found if found.total() >= FEWEST_FINISHERS else Counter()


def openers(played: NumberedRound) -> list[tuple[str, int]]:
    """The commonest first, each with how many played it."""
    found, rude = _tally(played, "openers", "moves__0"), LANGUAGES[played.language].offensive
    shown = [
        (word, players)
        for (word,), players in found.items()
        if players >= FEWEST_FOR_AN_OPENER and word not in (None, HINT) and word not in rude
    ]
    shown.sort(key=lambda entry: (-entry[1], entry[0]))
    return shown[:OPENERS_SHOWN] if found.total() >= FEWEST_FINISHERS else []


def finishers(played: NumberedRound) -> RoundQuerySet[NumberedRound]:
    """Of its daily, under its rules: the rounds that would score in a group."""
    dailies = type(played).objects.filter(day=played.day, **played.series_name.key)
    return scoring(dailies if played.day else dailies.none(), played.variants[played.variant_name])


def _tally(played: NumberedRound, name: str, *columns: Any) -> Counter[tuple[Any, ...]]:
    def count(**when: object) -> Counter[tuple[Any, ...]]:
        groups = finishers(played).filter(**when).values_list(*columns).annotate(Count("pk"))
        return Counter({tuple(values): players for *values, players in groups})

    now, period = timezone.now(), time.time() // _SECONDS_BETWEEN_COUNTS
    key = f"crowd {name} {played.title} {played.variant_name} {played.day} {period}"
    if earlier := peek(key):
        counted_at, counted = earlier
        return count(finished_at__gt=counted_at) + Counter(counted)
    counted = count(finished_at__lte=now)
    if counted.total() >= _LARGE:
        cached(key, lambda: (now, counted))
    return counted
