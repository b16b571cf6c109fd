"""Plays whole games with a solver, timing each piece of advice with no cache."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from game.scoring import Guess
from solver.strategy import Pick, Rows, line_against


@dataclass
class Results:
    games: list[list[Guess]] = field(default_factory=list)
    # One figure for each move of each game, so a position weighs as often as it comes up.
    seconds: list[float] = field(default_factory=list)


def play_games(
    hidden_words: Iterable[str], advise: Callable[[Rows], Sequence[Pick]], opener: str = ""
) -> Results:
    """Advice is deterministic, so a position is worked out, and timed, once."""
    results = Results()
    seen: dict[Rows, tuple[Sequence[Pick], float]] = {}

    def pick(rows: Rows) -> Sequence[Pick]:
        if opener and not rows:
            return [Pick(opener)]
        if rows not in seen:
            start = time.perf_counter()
            seen[rows] = advise(rows)[:1], time.perf_counter() - start
        results.seconds.append(seen[rows][1])
        return seen[rows][0]

    results.games = [line_against(word, pick) for word in hidden_words]
    return results


def habits(games: list[list[Guess]], move: int) -> str:
    """What the words played at this move, counted from 0, were like."""
    reached = [game for game in games if len(game) > move]
    words = [game[move].word for game in reached]
    letters = fmean(len(set(word)) for word in words)
    common = fmean(sum(letter in word for letter in "earst") for word in words)
    safe = fmean(not all(row.fits(game[move].word) for row in game[:move]) for game in reached)
    return f"{letters:.1f} different letters, {common:.1f} of EARST, {safe:.0%} safe"
