"""Plays whole games with a solver, timing each piece of advice with no cache."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from statistics import fmean

from game.rules.scoring import Guess
from solver.engine.strategy import Pick, Rows, line_against


@dataclass
class Results:
    games: list[list[Guess]] = field(default_factory=list)
    # One figure for each move of each game, so a position weighs as often as it comes up.
    seconds: list[float] = field(default_factory=list)
    games_with_a_rejection: int = 0


def play_games(
    hidden_words: Iterable[str],
    advise: Callable[..., Sequence[Pick]],
    opener: str = "",
    accepted: Collection[str] = (),
) -> Results:
    """Advice is deterministic, so a position is worked out, and timed, once.

    With `accepted`, any other pick is dropped, and `advise` is also given the game's rejections.
    """
    results = Results()
    rejected: list[str] = []

    @cache
    def timed(rows: Rows, without: tuple[str, ...]) -> tuple[Pick, float]:
        start = time.perf_counter()
        picks = advise(rows, without) if without else advise(rows)
        return picks[0], time.perf_counter() - start

    def pick(hidden: str, rows: Rows) -> list[Pick]:
        if opener and not rows:
            return [Pick(opener)]
        while True:
            best, seconds = timed(rows, tuple(rejected))
            results.seconds.append(seconds)
            if not accepted or best.word in accepted or best.word == hidden:
                return [best]
            rejected.append(best.word)

    for hidden in hidden_words:
        results.games.append(line_against(hidden, partial(pick, hidden)))
        results.games_with_a_rejection += bool(rejected)
        rejected.clear()
    return results


def habits(games: list[list[Guess]], move: int) -> str:
    """What the words played at this move, counted from 0, were like."""
    reached = [game for game in games if len(game) > move]
    words = [game[move].word for game in reached]
    letters = fmean(len(set(word)) for word in words)
    common = fmean(sum(letter in word for letter in "earst") for word in words)
    safe = fmean(not all(row.fits(game[move].word) for row in game[:move]) for game in reached)
    return f"{letters:.1f} different letters, {common:.1f} of EARST, {safe:.0%} safe"
