"""Each guess of an Antiwordle game, beside the solver's word."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.rules.scoring import Guess
from game.sharing.watching import masked
from solver.advice.asking import survival_picks
from solver.advice.source import Source
from solver.antiwordle.advice import Position
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.rows import MAX_ROWS
from solver.engine.strategy import plainest

# Up to so many guesses, a review searches as hard as the solver's page, and so agrees with it.
FULL_SEARCHES = MAX_ROWS


class Move(NamedTuple):
    row: Guess
    legal_before: int
    legal_after: int
    # That it was the word, over the answers judged against.
    chance: float
    # On average over those answers, the legal words that it and the solver's word leave.
    expected_left: int
    solver_word: str
    solver_expected_left: int
    solver_chance: float

    @property
    def lost(self) -> int:
        return self.legal_before - self.legal_after


def review_moves(
    source: Source,
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    rejected: Sequence[str] = (),
    everyday: bool = False,
) -> list[Move]:
    lexicon, rules, moves = strategy.lexicon, strategy.rules, []
    if lacking := {row.word for row in rows} - lexicon.index.keys():
        lexicon = lexicon.including(lacking)
        if rows[-1].word in lacking:  # No search would end without it.
            strategy = SurvivalStrategy(lexicon, rules)
    effort, refused = min(1, FULL_SEARCHES / max(1, len(rows))), list[str]()
    for index, row in enumerate(rows):
        before, after = (Position(lexicon, rules, rows[:end]) for end in (index, index + 1))
        # As on the solver's page, a word is known to be rejected only once it has been the pick.
        ask = partial(survival_picks, source, strategy, rows[:index])
        while (picks := ask(sorted(refused), everyday, effort))[0].word in rejected:
            refused.append(picks[0].word)
        solver_word = plainest(picks, lexicon, row.word)[0].word
        moves.append(
            Move(
                row=row,
                legal_before=int(before.legal.sum()),
                legal_after=int(after.legal.sum()),
                chance=before.chance(lexicon.index[row.word]),
                expected_left=round(before.legal_left(row.word)),
                solver_word=masked(solver_word),
                solver_expected_left=round(before.legal_left(solver_word)),
                solver_chance=before.chance(lexicon.index[solver_word]),
            )
        )
    return moves
