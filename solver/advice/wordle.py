from typing import Any

import numpy as np

from game.rules import TRIES
from game.rules.scoring import Guess, Mark
from game.words import LENGTHS
from solver.advice.analysis import Analysis
from solver.engine.lexicon import Flags
from solver.engine.rows import is_over
from solver.engine.strategy import Pick
from solver.wordle.search import WordleStrategy, hard_mode
from solver.wordle.splits import split_of


class WordleAnalysis(Analysis):
    name = "wordle"
    mark_names = {Mark.SUNK: "grey", Mark.LOOSE: "yellow", Mark.SEATED: "green"}
    lengths = LENGTHS

    @property
    def strategy(self) -> WordleStrategy:
        return self.source.wordle(self.lexicon, self.asked.options["hard"])

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        return hard_mode(rows, word) if self.asked.options["hard"] else None

    def possible(self, rows: tuple[Guess, ...]) -> Flags:
        return self.lexicon.possible(self.fitting(rows))

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        return {"possible": int(self.possible(rows).sum())}

    def remark(self, rows: tuple[Guess, ...]) -> str:
        lost = "All six tries are used, so the game is lost. " * (len(rows) >= TRIES)
        return (lost + super().remark(rows)).strip()

    def picks(self, rows: tuple[Guess, ...]) -> list[Pick]:
        lexicon = self.lexicon
        picks = self.source.picks(self.strategy, rows, rejected=self.asked.rejected)
        return [pick for pick in picks if not lexicon.offensive[lexicon.index[pick.word]]]

    def suggestions(self, rows: tuple[Guess, ...], limit: int) -> list[dict[str, Any]]:
        lexicon, fitting, picks = self.lexicon, self.fitting(rows), self.picks(rows)[:limit]
        guesses = np.array([lexicon.index[pick.word] for pick in picks], int)
        table = lexicon.patterns(guesses, np.flatnonzero(self.possible(rows)))
        splits = [split_of(patterns, lexicon.exact) for patterns in table]
        return [
            {
                "word": pick.word,
                "expected_left": split.expected_left,
                "worst_left": split.worst_left,
                "possible": split.may_win,
                "fits": bool(fitting[guess]),
                "everyday": bool(lexicon.everyday[guess]),
                "accepted": bool(lexicon.accepted[guess]),
                "expected_score": pick.guesses and round(len(rows) + pick.guesses, 3),
            }
            for pick, split, guess in zip(picks, splits, guesses, strict=True)
        ]

    def chance_of(self, rows: tuple[Guess, ...], word: str) -> float:
        """That `word` is the answer."""
        answers = np.flatnonzero(self.possible(rows))
        weights = self.lexicon.weights_of(answers)
        return float(weights[answers == self.lexicon.index[word]].sum() / weights.sum())

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        limit = self.asked.options["limit"]
        return {
            "legal": int(
                (self.strategy.legal(rows) & ~self.lexicon.flags(self.asked.rejected)).sum()
            ),
            **self.counts(rows),
            "answers": self.spell_out(self.possible(rows), limit),
            "suggestions": [] if is_over(rows) else self.suggestions(rows, limit),
        }

    def pick(self, rows: tuple[Guess, ...]) -> str | None:
        return next((pick.word for pick in self.picks(rows)), None)
