"""A player's sets, and their rounds of other people's, as part of their record."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import AfterValidator

from game.custom.models import LONGEST_CLUE, LONGEST_TITLE, SetRound, WordSet
from game.pasted.lists import BadListError, read_words
from game.players.names import stored_name
from game.players.parts import Holding, Part, Section, register
from game.rounds.entries import Moment, Strict
from game.rules import RefusedError
from game.stats.models import Player
from game.stats.writing import writing
from game.transfer.reading import check_time, checked, naming
from game.web.limits import DOUBLE_SEND

# For making one more. A merge or an import loses none, so it may pass this.
MOST_SETS = 500
SET_FIELDS = ("title", "clue", "words", "is_closed", "created_at")
ROUND_FIELDS = ("position", "length", "moves", "state", "hard", "started_at", "finished_at")


def _set_words(listed: list[str]) -> list[str]:
    try:
        return read_words(" ".join(listed))
    except BadListError as error:
        raise ValueError(f"has a fault: {error.faults[0].removesuffix('.')}") from error


class WordSetEntry(Strict):
    title: Annotated[str, AfterValidator(lambda title: stored_name(title, LONGEST_TITLE))]
    clue: Annotated[str, AfterValidator(lambda clue: stored_name(clue, LONGEST_CLUE))]
    words: Annotated[list[str], AfterValidator(_set_words)]
    is_closed: bool
    created_at: Moment


def make_set(player: Player, words: list[str], title: str, clue: str) -> WordSet:
    with writing(player):
        own = WordSet.objects.of(player)
        for recent in own.filter(created_at__gt=timezone.now() - DOUBLE_SEND):
            if (recent.words, recent.title, recent.clue) == (words, title, clue):
                return recent
        if own.count() >= MOST_SETS:
            raise RefusedError(f"You can keep {MOST_SETS} sets. Delete an old one first.")
        return WordSet.objects.create(setter=player, words=words, title=title, clue=clue)


def merge(guest: Player, account: Player) -> None:
    WordSet.objects.of(guest).update(setter=account)


def exported_sets(player: Player) -> list[dict[str, Any]]:
    return [dict(entry) for entry in WordSet.objects.of(player).reverse().values(*SET_FIELDS)]


def exported_rounds(player: Player) -> list[dict[str, Any]]:
    begun = SetRound.objects.of(player).exclude(started_at=None).select_related("word_set")
    return [
        {"set": played.word_set.title}
        | {name: getattr(played, name) for name in ROUND_FIELDS}
        | ({"answer": played.answer} if played.is_finished else {})
        for played in begun.order_by("started_at", "pk")
    ]


def _read_set(value: object, earlier: int) -> dict[str, Any]:
    with naming(f"Word set {earlier + 1}"):
        entry = checked(WordSetEntry, value)
        check_time("created", entry.created_at, entry.created_at.date())
    return entry.model_dump()


def import_sets(player: Player, entries: list[dict[str, Any]]) -> None:
    """A set is known by when it was made. One that arrives gets a new link."""
    with writing(player):
        own = WordSet.objects.of(player).filter(created_at__in=[e["created_at"] for e in entries])
        held = set(own.values_list("created_at", flat=True))
        new = {entry["created_at"]: entry for entry in entries if entry["created_at"] not in held}
        WordSet.objects.bulk_create(WordSet(setter=player, **entry) for entry in new.values())


def _holdings(player: Player) -> list[Holding]:
    count = WordSet.objects.of(player).count()
    if count == 1:
        return [Holding("1 word set", "Its link stops working, and its results go.")]
    loss = "Their links stop working, and their results go."
    return [Holding(f"{count:,} word sets", loss)] if count else []


def played_since(moment: datetime) -> QuerySet[WordSet]:
    return WordSet.objects.filter(rounds__updated_at__gte=moment, setter__isnull=False)


def drop_empty_shells() -> None:
    WordSet.objects.filter(setter=None, rounds=None).delete()


register(
    Part(
        models=(WordSet,),
        sections={
            "word_sets": Section(exported_sets, _read_set, import_sets),
            # Not imported: they are part of someone else's results.
            "set_rounds": Section(exported_rounds),
        },
        merge=merge,
        holdings=_holdings,
        before_deletion=lambda player: WordSet.objects.of(player).withdraw(),
        needed_since=lambda moment: played_since(moment).values("setter"),
        after_pruning=drop_empty_shells,
    )
)
