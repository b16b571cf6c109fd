"""Every change to a round, each in one transaction: load, apply the rule, store, record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from django.db import IntegrityError
from django.utils import timezone

from game.rounds.models import FULL, MOST_ROUNDS, A, AnyRound, BaseRound
from game.rules import BaseBoard, RefusedError, State
from game.stats.lookups import rows_where, save_row
from game.stats.models import Player
from game.stats.writing import writing
from game.words import AnyPuzzle, Puzzle


class StaleError(Exception):
    """The move was made on a board that has changed since it was shown."""


def current_round(game: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """The round that this puzzle's page shows: the open one, the last one, or an unsaved one."""
    return _choose(game, player, puzzle, _attempts(game, player, puzzle))


def first_result(game: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """Like `current_round`, but playing the puzzle again never hides how it first went."""
    attempts = _attempts(game, player, puzzle)
    results = [played for played in attempts if played.is_result_of(puzzle)]
    return (
        min(results, key=_finishing_order) if results else _choose(game, player, puzzle, attempts)
    )


def move(
    game: type[A],
    player: Player,
    puzzle: AnyPuzzle,
    row: int | None,
    rule: Callable[[A], BaseBoard],
    load: Callable[[], A] | None = None,
) -> A:
    """Store the board that `rule` makes of the round, if the player saw its first `row` moves.

    `load` stands in for `current_round`, and is called once the player is held.
    """
    with _open_round(game, player, puzzle, load) as played:
        if row != played.tries:
            raise StaleError
        board = rule(played)
        played.moves = list(board.moves)
        _advance(played, board.state)
    return played


def give_up(
    game: type[A], player: Player, puzzle: AnyPuzzle, load: Callable[[], A] | None = None
) -> A:
    with _open_round(game, player, puzzle, load) as played:
        _advance(played, State.LOST)
    return played


def amend(game: type[A], player: Player, puzzle: AnyPuzzle, change: Callable[[A], None]) -> A:
    """Change an open round without making a move."""
    with _open_round(game, player, puzzle) as played:
        change(played)
        _store(played)
    return played


def choose_variant(game: type[BaseRound], player: Player, puzzle: Puzzle, name: str) -> None:
    """For this round alone. One that has begun stays as it is."""
    with suppress(StaleError), _open_round(game, player, puzzle) as played:
        if not played.started_at and played.variant_name != name:
            played.take_variant(name)
            _store(played)


def begin(game: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """Make this puzzle the player's latest open round, afresh if it was finished."""
    with _transaction(player):
        attempts = _attempts(game, player, puzzle)
        played = _choose(game, player, puzzle, attempts)
        if not played.is_open:
            played = _next_attempt(game, player, puzzle, attempts)
        _store(played)
        game.objects.of(player).unstarted().exclude(pk=played.pk).delete()
    return played


@contextmanager
def _transaction(player: Player) -> Iterator[None]:
    try:
        with writing(player):
            yield
    except IntegrityError as clash:
        raise StaleError from clash


@contextmanager
def _open_round(
    game: type[A], player: Player, puzzle: AnyPuzzle, load: Callable[[], A] | None = None
) -> Iterator[A]:
    with _transaction(player):
        played = load() if load else current_round(game, player, puzzle)
        if not played.is_open:
            raise StaleError
        yield played


def _attempts(game: type[A], player: Player, puzzle: AnyPuzzle) -> list[A]:
    if not player.pk:
        return []
    rounds = rows_where(game, lock=False, player_id=player.pk, **puzzle.key)
    for played in rounds:
        played.player = player
    return sorted(rounds, key=lambda played: played.attempt)


def _finishing_order(played: AnyRound) -> tuple[datetime | None, int]:
    return played.finished_at, played.attempt


def _choose(game: type[A], player: Player, puzzle: AnyPuzzle, attempts: list[A]) -> A:
    if still_open := [played for played in attempts if played.is_open]:
        return _take_up(still_open[0], puzzle, attempts)
    if any(played.is_result_of(puzzle) for played in attempts):
        return max((played for played in attempts if played.is_finished), key=_finishing_order)
    return _next_attempt(game, player, puzzle, attempts)


def _next_attempt(game: type[A], player: Player, puzzle: AnyPuzzle, attempts: list[A]) -> A:
    fresh = game(player=player, **puzzle.key)
    fresh.length, fresh.attempt = puzzle.length, attempts[-1].attempt + 1 if attempts else 1
    return _take_up(fresh, puzzle, attempts)


def _take_up(played: A, puzzle: AnyPuzzle, attempts: list[A]) -> A:
    played.take_up(puzzle, attempts)
    if not played.started_at:
        played.take_preferences(played.player)
    return played


def _advance(played: A, state: State) -> None:
    ends = state is not State.OPEN
    # The clock is read under the lock, so rounds are recorded in the order of their times.
    now = timezone.now()
    played.state = state.value
    if not played.started_at:
        # The words are few, so only playing them again can fill a record.
        if played.attempt > 1 and type(played).objects.of(played.player).count() > MOST_ROUNDS:
            raise RefusedError(FULL)
        played.started_at, played.started_on = now, timezone.localdate(now)
    if ends:
        played.finished_at, played.finished_on = now, timezone.localdate(now)
        played.conclude()
    _store(played)
    if ends and played.counts:
        played.record()


def _store(played: A) -> None:
    played.updated_at = timezone.now()
    save_row(played)
