"""Which Wordle position is searched, with which words and how hard."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from game.rules.board import TRIES
from game.rules.scoring import Guess
from solver.engine.lexicon import Flags, Integers, Lexicon, preferring, sample
from solver.engine.strategy import BookPlan, Pick, Rows, Strategy
from solver.wordle.search import CELLS_AT_ONCE, OVERRUN, Search, hard_mode, in_order
from solver.wordle.splits import likely_totals, promising

# Work is counted in units of about a nanosecond. Hard mode's traps take more looking for.
WORK, HARD_WORK = 1.1e7, 7.5e7
TABLE_CELLS, MOST_ANSWERS = 500_000, 8000
# So many guesses are played to the end. With more answers, they are judged by their splits alone.
PLAYED_OUT, MOST_SEARCHED, GLANCED_AT = 12, 350, 120
# Once so few words fit, the search plans for those outside the pool too.
FEW_FITTING, FEW_IN_HARD_MODE, POOL_OVER_OTHERS = 60, 200, 10
# A rare word is put forward only if it saves this much of a guess, or a game.
RARITY = 0.04


class WordleStrategy(Strategy):
    version = 3
    plan = BookPlan(widths=(10, 1), effort=20, fewest_answers=30)

    def __init__(self, lexicon: Lexicon, hard: bool) -> None:
        super().__init__(lexicon)
        self.hard = hard
        # A host's own dictionary doesn't say which of its words are rare.
        self.rarity = 0 if lexicon.accepted.all() else RARITY
        self.handicaps = np.where(lexicon.everyday, 0.0, self.rarity)
        self.name = f"wordle-{lexicon.length}-{'hard' if hard else 'normal'}"

    def legal(self, rows: Rows) -> Flags:
        if self.hard:
            return self.lexicon.obeying(hard_mode, rows)
        return ~self.lexicon.flags(row.word for row in rows if isinstance(row, Guess))

    def search(
        self, rows: Rows, effort: float = 1, rejected: Sequence[str] = (), everyday: bool = False
    ) -> list[Pick]:
        lexicon, refused = self.lexicon, self.lexicon.flags(rejected)
        fitting = lexicon.fitting(rows) & ~refused
        answers = sample(np.flatnonzero(self.likely(lexicon.possible(fitting))), MOST_ANSWERS)
        if len(others := self._with_outsiders(fitting, effort)) > len(answers) > 1:
            lexicon, answers = lexicon.with_weights(lexicon.weights * POOL_OVER_OTHERS), others
        legal = lexicon.worth_playing(self.legal(rows) & ~refused)
        # Once no everyday word can be the answer, a rare one must be played.
        is_narrowed = everyday and lexicon.everyday[answers].any()
        allowed = preferring(lexicon.everyday, legal) if is_narrowed else legal | fitting
        if len(answers) <= 2:
            weights, handicaps = lexicon.weights_of(answers), self.handicaps[answers]
            guesses = 2 - weights / weights.sum()
            order = [at for at in in_order(guesses, handicaps) if allowed[answers[at]]]
            return [Pick(lexicon.words[answers[at]], float(guesses[at])) for at in order]
        probes: Integers = np.flatnonzero(legal & allowed)
        if len(answers) > MOST_SEARCHED * effort**0.5:
            # The opener is searched once for everyone, so it can look wider.
            most = ceil(GLANCED_AT * (effort if rows else max(effort, 15)))
            return self._at_a_glance(promising(lexicon, probes, answers, most), answers)
        probes = promising(lexicon, probes, answers, int(TABLE_CELLS * effort // len(answers)))
        # Someone who has used six tries elsewhere still wants the fewest guesses.
        tries = TRIES - len(rows) if len(rows) < TRIES else 99
        work = effort * (HARD_WORK if self.hard else WORK)
        ranked = Search(lexicon, probes, answers, self.hard, work).rank(
            tries, ceil(PLAYED_OUT * effort), allowed, self.handicaps
        )
        mass = int(lexicon.weights_of(answers).sum())
        return [
            Pick(lexicon.words[word], total and total % OVERRUN / mass) for word, total in ranked
        ]

    def _with_outsiders(self, fitting: Flags, effort: float) -> Integers:
        """A weighted pool is only a guess at a game's list, so leave time for what it lacks."""
        lexicon = self.lexicon
        playable = lexicon.worth_playing(fitting) & (lexicon.weights.max() > 1)
        if playable.sum() > FEW_FITTING:
            # Hard mode's traps are set earlier. So far ahead, plurals and past tenses are left out.
            last_two = lexicon.letters[:, -2:] + ord("a")
            is_inflected = (last_two[:, 1] == ord("s")) | (last_two == list(b"ed")).all(axis=1)
            playable &= (lexicon.pool | ~is_inflected) & self.hard
        return np.flatnonzero(playable & (playable.sum() <= FEW_IN_HARD_MODE * effort**0.5))

    def _at_a_glance(self, guesses: Integers, answers: Integers) -> list[Pick]:
        lexicon = self.lexicon
        table, weights = lexicon.patterns(guesses, answers), lexicon.weights_of(answers)
        # Weighing takes 32 bytes a cell, so it is done a part at a time.
        parts = np.array_split(table, ceil(table.size / CELLS_AT_ONCE))
        likely = np.concatenate(
            [likely_totals(part.T, weights, lexicon.exact + 1) for part in parts]
        )
        best = guesses[in_order(likely / weights.sum(), self.handicaps[guesses])]
        return [Pick(word) for word in lexicon.spell(best)]

    def merit(self, scores: Sequence[int]) -> float:
        return -sum(score + OVERRUN * (score > TRIES) for score in scores)
