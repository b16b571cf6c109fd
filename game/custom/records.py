"""A player's sets, and their rounds of other people's, as part of their record."""

from collections.abc import Iterable
from typing import Annotated, Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from game.custom import entrants
from game.custom.models import LONGEST_CLUE, LONGEST_TITLE, SetEntrant, SetRound, WordSet
from game.players.models import Player
from game.players.names import stored_name
from game.players.writing import writing
from game.records.parts import Holding, Part, Section, register
from game.rounds.entries import Moment, Strict, one_of
from game.rules.board import LONGEST_TYPED
from game.rules.settable import MOST_WORDS, fault_in
from game.sentences import say
from game.transfer.reading import check_time, checked, naming
from game.words.languages import ALPHABETS

SET_FIELDS = (
    *("title", "clue", "words", "spellings", "clues", "language", "any_guess", "requires_name"),
    *("is_closed", "created_at"),
)
ROUND_FIELDS = ("position", "length", "moves", "state", "hard", "started_at", "finished_at")

Spelling = Annotated[str, Field(max_length=LONGEST_TYPED)]
Clue = Annotated[str, AfterValidator(lambda clue: stored_name(clue, LONGEST_CLUE))]


class WordSetEntry(Strict):
    title: Annotated[str, AfterValidator(lambda title: stored_name(title, LONGEST_TITLE))]
    clue: Clue
    # Before the words, which are checked against it.
    language: Annotated[str, one_of(*ALPHABETS)] = "en"
    words: list[str]
    spellings: Annotated[list[Spelling], Field(max_length=MOST_WORDS)] = []
    clues: Annotated[list[Clue], Field(max_length=MOST_WORDS)] = []
    any_guess: bool = False
    # Sets in other languages were once exported without this, and took any letters.
    has_dictionary: bool = False
    requires_name: bool = False
    is_closed: bool
    created_at: Moment

    @field_validator("words")
    @classmethod
    def _playable(cls, words: list[str], earlier: ValidationInfo) -> list[str]:
        alphabet = ALPHABETS[earlier.data.get("language", "en")]
        if not 1 <= len(words) <= MOST_WORDS:
            raise ValueError(
                _("It must have 1 to {most_words} words.").format(most_words=MOST_WORDS)
            )
        may_offend = alphabet.language != "en"  # It may be older than its language's list.
        faults = (fault_in(word, alphabet, may_offend=may_offend) for word in words)
        if fault := next(filter(None, faults), None):
            raise ValueError(fault)
        return list(map(alphabet.fold, words))


def merge(guest: Player, account: Player) -> None:
    WordSet.objects.of(guest).update(setter=account)
    entrants.merge(guest, account)


def exported_sets(player: Player) -> list[dict[str, Any]]:
    own = WordSet.objects.of(player).reverse().values(*SET_FIELDS)
    return [dict(entry, has_dictionary=True) for entry in own]


def exported_rounds(player: Player) -> list[dict[str, Any]]:
    begun = (
        SetRound.objects.of(player).exclude(started_at=None).select_related("word_set", "entrant")
    )
    return [
        {"set": played.word_set.title, "entrant": played.entrant.name}
        | {name: getattr(played, name) for name in ROUND_FIELDS}
        | ({"answer": played.answer} if played.is_finished else {})
        for played in begun.order_by("started_at", "pk")
    ]


def _exported_entrants(player: Player) -> list[dict[str, Any]]:
    own = SetEntrant.objects.of(player)
    return [dict(entry) for entry in own.values("name", "joined_at", set=F("word_set__title"))]


def _read_set(value: object, earlier: int) -> dict[str, Any]:
    with naming(say("word_set_entry", "Word set {number}", number=str(earlier + 1))):
        entry = checked(WordSetEntry, value)
        check_time("created", entry.created_at, entry.created_at.date())
    entry.any_guess |= entry.language != "en" and not entry.has_dictionary
    return entry.model_dump(exclude={"has_dictionary"})


def import_sets(player: Player, entries: list[dict[str, Any]]) -> None:
    """A set is known by when it was made. One that arrives gets a new link."""
    with writing(player):
        own = WordSet.objects.of(player).filter(created_at__in=[e["created_at"] for e in entries])
        held = set(own.values_list("created_at", flat=True))
        new = {entry["created_at"]: entry for entry in entries if entry["created_at"] not in held}
        WordSet.objects.bulk_create(WordSet(setter=player, **entry) for entry in new.values())


def _holdings(player: Player) -> list[Holding]:
    own = WordSet.objects.of(player)
    if (count := own.count()) > 3:
        return [
            Holding(
                _("{count} word sets").format(count=intcomma(count)),
                _("Their links stop working, and their results go."),
            )
        ]
    loss = say("set_goes", "Its link stops working, and its results go.")
    return [
        Holding(_("The word set “{word_set}”").format(word_set=word_set), loss) for word_set in own
    ]


def _in_use() -> list[Iterable[Any]]:
    """A set's link goes on working, and its setter goes on seeing its entrants."""
    live = WordSet.objects.exclude(setter=None)
    return [
        live.values("setter"),
        SetEntrant.objects.listed().filter(word_set__in=live).values("player"),
    ]


@receiver(pre_delete, sender=Player)
def _withdraw_sets(instance: Player, **signal: Any) -> None:
    WordSet.objects.of(instance).withdraw()


register(
    Part(
        sections={
            "word_sets": Section(
                exported_sets,
                _read_set,
                import_sets,
                report=lambda player, entries: _("Word sets in the file: {count}.").format(
                    count=intcomma(len(entries))
                ),
            ),
            # Not imported: they are part of someone else's results.
            "set_rounds": Section(exported_rounds),
            "set_entrants": Section(_exported_entrants),
        },
        merge=merge,
        holdings=_holdings,
        in_use=_in_use,
    )
)
