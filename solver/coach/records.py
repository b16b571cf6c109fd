"""The games from elsewhere that a player keeps, as part of their record."""

from collections.abc import Iterable
from typing import Annotated, Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from game.errors import RefusedError
from game.pasted.headings import FIRST_PUZZLE, day_of
from game.players.models import Player
from game.players.writing import writing
from game.records.parts import Part, Section, register
from game.rounds.days import is_out_somewhere
from game.rounds.entries import Day, Strict
from game.rules.board import HINT, TRIES, State
from game.sentences import say
from game.transfer import reading
from game.words.series import SeriesName
from solver.advice.games import Game, checked
from solver.coach.models import KeptGame

# For keeping one more. A merge or an import loses none, so it may pass this.
MOST_KEPT = 10_000
FIELDS = ("number", "answer", "moves", "hard", "day")


def kept_by(player: Player) -> QuerySet[KeptGame]:
    """The latest first."""
    return KeptGame.objects.filter(player=player.pk or 0).order_by("-day", "-pk")


def kept_in(player: Player, series: SeriesName) -> QuerySet[KeptGame]:
    own = kept_by(player).filter(length=series.length)
    return own if series.language == "en" else own.none()


def objection(game: Game) -> str:
    """Why it can't be kept, if so."""
    if game.pool != "common" or HINT in game.moves:
        return _("Only a game from elsewhere, judged against the common answers, can be kept.")
    if game.language != "en":
        return _("Only a game in English can be kept.")
    if game.board.state is State.OPEN:
        return say("unfinished", "Only a finished game can be kept.")
    if game.number is not None and not is_out_somewhere(day_of(game.number)):
        return say("not_out_yet", "Wordle {number} isn’t out yet.", number=intcomma(game.number))
    return ""


def twin_of(game: Game, kept: Iterable[KeptGame]) -> KeptGame | None:
    """The one with its number or, if either has none, with its guesses."""
    for other in kept:
        if None not in (game.number, other.number):
            if other.number == game.number:
                return other
        elif (other.answer, tuple(other.moves)) == (game.answer, game.moves):
            return other
    return None


def near(player: Player, games: Iterable[Game]) -> QuerySet[KeptGame]:
    """Those of the player's that any of these could be."""
    answers, numbers = zip(*((game.answer, game.number) for game in games), strict=True)
    own = kept_by(player)
    return own.filter(answer__in=answers) | own.filter(number__in=set(numbers) - {None})


def keep(player: Player, game: Game) -> KeptGame:
    """The first that is kept under a number stands."""
    if fault := objection(game):
        raise RefusedError(fault)
    day = timezone.localdate() if game.number is None else day_of(game.number)
    entry = {name: getattr(game, name) for name in ("number", "answer", "hard")}
    with writing(player):
        if kept_by(player).count() >= MOST_KEPT:
            raise RefusedError(
                _("You can keep {most_kept} games. Remove an old one first.").format(
                    most_kept=intcomma(MOST_KEPT)
                )
            )
        return _add(player, [KeptGame(moves=list(game.moves), day=day, **entry)])[0]


def _add(player: Player, arriving: list[KeptGame]) -> list[KeptGame]:
    """Returns the stored game that each of these is."""
    held, stored = list(near(player, (one.game for one in arriving))), []
    for new in arriving:
        numbered = sorted(held, key=lambda other: other.number != new.number)
        if (twin := twin_of(new.game, numbered)) is None:
            new.player, new.length = player, len(new.answer)
            held.append(twin := new)
            new.save()
        elif twin.number is None and new.number is not None:
            twin.number, twin.day = new.number, new.day
            twin.save(update_fields=["number", "day"])
        stored.append(twin)
    return stored


def _bring(player: Player, arriving: list[KeptGame]) -> None:
    """From a guest or a file. A second game under one number is kept without it."""
    for new, stored in zip(arriving, _add(player, arriving), strict=True):
        if (new.answer, new.moves) != (stored.answer, stored.moves):
            new.number = None
            _add(player, [new])


def _merge(guest: Player, account: Player) -> None:
    arriving = list(kept_by(guest).reverse())
    for start in range(0, len(arriving), 200):
        _bring(account, arriving[start : start + 200])


class _Entry(Strict):
    number: Annotated[int, Field(ge=0, le=99_999)] | None
    answer: Annotated[str, Field(max_length=6)]
    moves: Annotated[list[Annotated[str, Field(max_length=6)]], Field(max_length=TRIES)]
    hard: bool
    day: Day


def _read(value: object, earlier: int) -> dict[str, Any]:
    with reading.naming(say("kept_entry", "Kept game {number}", number=str(earlier + 1))):
        entry = reading.checked(_Entry, value)
        game = Game(entry.answer, tuple(entry.moves), entry.hard, number=entry.number)
        if fault := objection(checked(game)):
            raise RefusedError(fault)
        if entry.day < FIRST_PUZZLE or not is_out_somewhere(entry.day):
            raise RefusedError(_("“day” is in the future, or before the game existed."))
    return entry.model_dump()


register(
    Part(
        sections={
            "kept_games": Section(
                export=lambda player: list(kept_by(player).reverse().values(*FIELDS)),
                read=_read,
                store=lambda player, entries: _bring(player, [KeptGame(**one) for one in entries]),
                report=lambda player, entries: say(
                    "kept_games", "Kept games in the file: {count}.", count=intcomma(len(entries))
                ),
            )
        },
        merge=_merge,
    )
)
