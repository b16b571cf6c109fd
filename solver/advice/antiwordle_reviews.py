"""Each guess of an Antiwordle game, beside the solver's word."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.rules.scoring import Guess
from solver.advice.source import Source
from solver.antiwordle.advice import Position
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.rows import MAX_ROWS
from solver.engine.strategy import Pick, position_key

# Up to so many guesses, a review searches as hard as the solver's page, and so agrees with it.
FULL_SEARCHES = MAX_ROWS
# A review puts a rare word forward only if it adds this much more to the score.
RARITY = 0.5


class Move(NamedTuple):
    row: Guess
    legal_before: int
    legal_after: int
    # That it was the word, over the answers judged against.
    chance: float
    is_the_pick: bool
    solver_chance: float
    # Each with the final score to expect. A word is put forward only if that is higher.
    own: Pick | None = None
    better: Pick | None = None
    # The best everyday word, if the better one is rare.
    plainer: Pick | None = None
    is_better_rare: bool = False

    @property
    def cost(self) -> float:
        better, own = (pick and pick.guesses for pick in (self.better, self.own))
        return better - own if better and own else 0


def compared(
    source: Source,
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    picks: Sequence[Pick],
    rejected: Sequence[str],
    played: str = "",
) -> dict[str, float]:
    """Final scores, best first: of the pick, the likeliest everyday words and the played one."""
    lexicon = strategy.lexicon
    everyday = [word for word, _ in picks if lexicon.everyday[lexicon.index[word]]]
    words = [picks[0].word, *everyday[:2], *filter(None, [played])]
    key = f"compare {strategy.key} {position_key(rows)} {words} {list(rejected)}"
    found = source.run(key, partial(strategy.compare, rows, words, rejected))
    return {word: round(len(rows) + guesses, 1) for word, guesses in found}


def review_moves(
    source: Source,
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    rejected: Sequence[str] = (),
    everyday: bool = False,
) -> list[Move]:
    lexicon, rules, moves, judge = strategy.lexicon, strategy.rules, [], strategy
    if lacking := {row.word for row in rows} - lexicon.index.keys():
        lexicon = lexicon.including(lacking)
        if rows[-1].word in lacking:  # It was the answer, so it was a possible one.
            lexicon = lexicon.admitting(lexicon.flags([rows[-1].word] * rows[-1].is_exact))
        judge = SurvivalStrategy(lexicon, rules)
        strategy = judge if rows[-1].word in lacking else strategy
    effort, refused = min(1, FULL_SEARCHES / max(1, len(rows))), list[str]()
    for index, row in enumerate(rows):
        before, after = (Position(lexicon, rules, rows[:end]) for end in (index, index + 1))
        # As on the solver's page, a word is known to be rejected only once it has been the pick.
        ask = partial(source.picks, strategy, rows[:index], effort)
        while (picks := ask(sorted(refused), everyday))[0].word in rejected:
            refused.append(picks[0].word)
        move = Move(
            row=row,
            legal_before=int(before.legal.sum()),
            legal_after=int(after.legal.sum()),
            chance=before.chance(lexicon.index[row.word]),
            is_the_pick=picks[0].word == row.word,
            solver_chance=before.chance(lexicon.index[picks[0].word]),
        )
        if not move.is_the_pick:
            scores = compared(source, judge, rows[:index], picks, sorted(refused), row.word)
            known = {word for word in scores if lexicon.everyday[lexicon.index[word]]}
            move = _with_advice(move, scores, known)
        moves.append(move)
    return moves


def _with_advice(move: Move, scores: dict[str, float], everyday: set[str]) -> Move:
    own = Pick(move.row.word, scores[move.row.word])
    best = max(scores, key=lambda word: scores[word] - RARITY * (word not in everyday))
    if scores[best] <= scores[own.word]:
        return move._replace(own=own)
    plainer = next((word for word in scores if word in everyday), best)
    return move._replace(
        own=own,
        better=Pick(best, scores[best]),
        plainer=Pick(plainer, scores[plainer]) if plainer not in (best, own.word) else None,
        is_better_rare=best not in everyday,
    )
