"""A class at a glance, for its setter. It reads only the entrants that it shows."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Avg, Count, Max, Q, Sum
from django.utils.translation import gettext as _

from game.custom.models import SetEntrant, SetRound, WordSet
from game.rounds.models import FINISHED
from game.rounds.points import points_for
from game.rounds.querysets import RoundQuerySet, Tries
from game.rules.board import TRIES, State
from game.sentences import say
from game.sharing.ranking import Line, ranked
from game.sharing.watching import SeenRow, seen_rows
from game.web.polling import fingerprint

SHOWN_PLAYERS = 40
# With more, the totals of each word are too slow for a poll, and wait for the page to be loaded.
MOST_TOTALLED_LIVE = 200
HARDEST = 5


class Pupil(NamedTuple):
    entrant: SetEntrant
    position: int
    outcome: str
    rows: list[SeenRow]
    # One for each word: the tries, X, … or nothing.
    scores: list[str]
    solved: int


class Total(NamedTuple):
    position: int
    finished: int = 0
    solved: int = 0
    mean: float | None = None

    @property
    def difficulty(self) -> float:
        """Mean tries, with a miss as one more than the most."""
        missed = self.finished - self.solved
        return ((self.mean or 0) * self.solved + (TRIES + 1) * missed) / (self.finished or 1)


def page_of(word_set: WordSet, number: str | None) -> "Page[SetEntrant]":
    return Paginator(word_set.entrants.listed(), SHOWN_PLAYERS).get_page(number)


def is_totalled_live(page: "Page[SetEntrant]") -> bool:
    return page.paginator.count <= MOST_TOTALLED_LIVE


def first_rounds() -> RoundQuerySet[SetRound]:
    """Playing a word again changes nothing here."""
    return SetRound.objects.filter(counts=True).exclude(state=State.SHELVED)


def state_of(word_set: WordSet, page: "Page[SetEntrant]") -> str:
    """Changes whenever the page would."""
    shown = [(entrant.pk, entrant.name) for entrant in page]
    watched = word_set.entrants.listed() if is_totalled_live(page) else [pk for pk, _ in shown]
    moves = first_rounds().filter(entrant__in=watched)
    activity = moves.aggregate(Max("updated_at"), Count("finished_at"), tries=Sum(Tries("moves")))
    about = (word_set.join_code, word_set.is_closed, word_set.words, word_set.clues)
    return fingerprint(about, page.paginator.count, shown, activity)


def pupils(word_set: WordSet, entrants: Sequence[SetEntrant], *, with_letters: bool) -> list[Pupil]:
    size = len(word_set.words)
    scores: dict[int, list[str]] = defaultdict(lambda: [""] * size)
    latest_ids = {}
    rounds = first_rounds().filter(entrant__in=list(entrants), position__lte=size)
    columns = ("pk", "entrant", "position", "state", Tries("moves"))
    for pk, entrant, position, state, tries in rounds.order_by("updated_at").values_list(*columns):
        unsolved = "X" if state == State.LOST else "…" * bool(tries)
        scores[entrant][position - 1] = str(tries) if state == State.WON else unsolved
        latest_ids[entrant] = pk
    latest = {one.entrant_id: one for one in SetRound.objects.filter(pk__in=latest_ids.values())}
    found = []
    for entrant in entrants:
        played, own = latest.get(entrant.pk), scores[entrant.pk]
        if played:
            played.word_set = word_set
        rows = played.board.rows if played else []
        solved = sum(score.isdecimal() for score in own)
        found.append(
            Pupil(
                entrant,
                position=played.position if played else 1,
                outcome=_outcome(played, is_closed=word_set.is_closed),
                rows=seen_rows(rows, with_letters=with_letters, language=word_set.language),
                scores=own,
                solved=solved,
            )
        )
    return found


def _outcome(played: SetRound | None, *, is_closed: bool) -> str:
    if played and played.is_finished:
        return (
            say("solved", "Solved in {tries}", tries=played.tries) if played.won else _("Missed it")
        )
    if is_closed:
        return say("unfinished", "Unfinished")
    return _("Playing") if played and played.tries else say("ready", "Ready")


def totals(word_set: WordSet) -> list[Total]:
    """In a closed set, a word that someone was stuck on is one that they didn't solve."""
    is_over = Q(started_at__isnull=False) if word_set.is_closed else Q(state__in=FINISHED)
    rounds = first_rounds().filter(is_over, entrant__in=word_set.entrants.listed())
    won = Q(state=State.WON)
    counted = rounds.values_list("position").annotate(
        finished=Count("pk"), solved=Count("pk", filter=won), mean=Avg(Tries("moves"), filter=won)
    )
    found = {row[0]: Total(*row) for row in counted}
    return [found.get(position, Total(position)) for position in range(1, len(word_set.words) + 1)]


def hardest(every_word: Sequence[Total]) -> list[Total]:
    """Those that took more than the set's mean, or that anyone missed."""
    played = [total for total in every_word if total.finished]
    usual = sum(total.difficulty for total in played) / (len(played) or 1)
    hard = [one for one in played if one.difficulty > usual or one.solved < one.finished]
    return sorted(hard, key=lambda total: -total.difficulty)[:HARDEST]


def ranking(word_set: WordSet) -> list[Line]:
    """As in a race, but a word's time runs from its first move."""
    points, times = defaultdict[int, int](int), defaultdict[int, timedelta](timedelta)
    wins = first_rounds().filter(word_set=word_set, state=State.WON)
    for pk, tries, start, end in wins.values_list(
        "entrant", Tries("moves"), "started_at", "finished_at"
    ):
        points[pk] += points_for(tries)
        times[pk] += end - start
    listed = word_set.entrants.listed()
    return ranked(Line(one.pk, str(one), points[one.pk], times[one.pk]) for one in listed)
