"""Finding a player's round of a word, and every change to one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from django.db import IntegrityError
from django.utils import timezone

from game.errors import RefusedError, StaleError
from game.players.models import Player
from game.players.writing import writing
from game.rounds.models import FULL, MOST_ROUNDS, A, AnyRound, NumberedRound
from game.rules.board import BaseBoard, State
from game.words.series import AnyPuzzle, Puzzle


def current_round(model: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """The round that this puzzle's page shows: the open one, the last one, or an unsaved one."""
    return _choose(model, player, puzzle, _attempts(model, player, puzzle))


def first_result(model: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """Like `current_round`, but playing the puzzle again never hides how it first went."""
    attempts = _attempts(model, player, puzzle)
    results = [played for played in attempts if played.is_result_of(puzzle)]
    return (
        min(results, key=_finishing_order) if results else _choose(model, player, puzzle, attempts)
    )


@contextmanager
def holding(player: Player) -> Iterator[None]:
    """`writing`, in which a clash with another first move counts as a stale board."""
    try:
        with writing(player):
            yield
    except IntegrityError as clash:
        raise StaleError from clash


def move(played: A, row: int | None, rule: Callable[[A], BaseBoard]) -> None:
    """Store the board that `rule` makes of the round, if the player saw its first `row` moves."""
    if not played.is_open or row != played.tries:
        raise StaleError
    board = rule(played)
    played.moves = list(board.moves)
    _advance(played, board.state)


def give_up(played: AnyRound) -> None:
    if not played.is_open:
        raise StaleError
    _advance(played, State.LOST)


def choose_variant(model: type[NumberedRound], player: Player, puzzle: Puzzle, name: str) -> None:
    """For this round alone. One that has begun stays as it is."""
    with suppress(StaleError), holding(player):
        played = current_round(model, player, puzzle)
        if not played.started_at and played.variant_name != name:
            played.take_variant(name)
            store(played)


def begin(model: type[A], player: Player, puzzle: AnyPuzzle) -> A:
    """Make this puzzle the player's latest open round, afresh if it was finished."""
    with holding(player):
        attempts = _attempts(model, player, puzzle)
        played = _choose(model, player, puzzle, attempts)
        if not played.is_open:
            played = _next_attempt(model, player, puzzle, attempts)
        store(played)
        model.objects.of(player).unstarted().exclude(pk=played.pk).delete()
    return played


def _attempts(model: type[A], player: Player, puzzle: AnyPuzzle) -> list[A]:
    if not player.pk:
        return []
    # In SQL because every guess asks, and the ORM takes longer to write it than to run it.
    key = {"player_id": player.pk, **puzzle.key}
    same = " AND ".join(f'"{column}" = %({column})s' for column in key)
    rounds = list(model.objects.raw(f"SELECT * FROM {model._meta.db_table} WHERE {same}", key))
    for played in rounds:
        played.player = player
    return sorted(rounds, key=lambda played: played.attempt)


def _finishing_order(played: AnyRound) -> tuple[datetime | None, int]:
    return played.finished_at, played.attempt


def _choose(model: type[A], player: Player, puzzle: AnyPuzzle, attempts: list[A]) -> A:
    if still_open := [played for played in attempts if played.is_open]:
        return _take_up(still_open[0], puzzle, attempts)
    if any(played.is_result_of(puzzle) for played in attempts):
        return max((played for played in attempts if played.is_finished), key=_finishing_order)
    return _next_attempt(model, player, puzzle, attempts)


def _next_attempt(model: type[A], player: Player, puzzle: AnyPuzzle, attempts: list[A]) -> A:
    fresh = model(player=player, **puzzle.key)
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
    store(played)
    if ends and played.counts:
        played.record()


def store(played: A) -> None:
    played.updated_at = timezone.now()
    played.save()
