"""What everyone in a race may see of the others: their boards, and the table."""

from collections import defaultdict
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from game.races.models import Phase, Race, RaceRound
from game.rounds.points import points_for
from game.rounds.querysets import Tries
from game.rules.board import Board, State
from game.sharing.ranking import Line, ranked
from game.sharing.watching import SeenRow, seen_rows


class Progress(NamedTuple):
    pk: int
    nickname: str
    state: str
    tries: int
    rows: list[SeenRow]


def progress(race: Race) -> list[Progress]:
    """On the last word that was begun. Letters are withheld here until it has ended."""
    is_open, has_begun = race.phase is Phase.PLAYING, race.phase is not Phase.LOBBY
    rounds = RaceRound.objects.filter(racer__race=race, position=race.position * has_begun)
    played = {row[0]: row[1:] for row in rounds.values_list("racer", "state", "moves")}
    answer, found = race.alphabet.fold(race.words[race.position - 1]), []
    for pk, nickname in race.racers.filter(is_removed=False).values_list("pk", "nickname"):
        state, moves = played.get(pk, (State.OPEN, ()))
        is_hidden = is_open and not race.shows_colours
        rows = (
            []
            if is_hidden
            else _rows(answer, tuple(moves), race.language, with_letters=not is_open)
        )
        found.append(Progress(pk, nickname, state, len(moves), rows))
    return found


@lru_cache(maxsize=1024)
def _rows(
    answer: str, moves: tuple[str, ...], language: str, *, with_letters: bool
) -> list[SeenRow]:
    return seen_rows(Board(answer, moves).rows, with_letters=with_letters, language=language)


def table(race: Race) -> list[Line]:
    """Of the latest match's words that have ended. One that wasn't solved took all of its time."""
    ended = range(race.first, race.last_ended + 1)
    wins = RaceRound.objects.filter(racer__race=race, position__in=ended, state=State.WON)
    points, saved = defaultdict[int, int](int), defaultdict[int, timedelta](timedelta)
    for racer, tries, took in wins.values_list("racer", Tries("moves"), "took"):
        points[racer] += points_for(tries)
        saved[racer] += race.time_limit - (took or timedelta())
    racers = race.racers.filter(is_removed=False).values_list("pk", "nickname")
    whole = len(ended) * race.time_limit
    return ranked(Line(pk, name, points[pk], whole - saved[pk]) for pk, name in racers)
