from collections.abc import Sequence
from typing import Any

from game.rules.scoring import Guess
from solver.advice.analysis import Analysis
from solver.advice.source import Source
from solver.antiwordle.advice import Position, Suggestion
from solver.antiwordle.rules import COLOURS, LENGTH, Rules
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.lexicon import Integers
from solver.engine.rows import is_over
from solver.engine.strategy import Pick, position_key


class AntiwordleAnalysis(Analysis):
    name = "antiwordle"
    mark_names = COLOURS
    lengths = (LENGTH,)

    @property
    def rules(self) -> Rules:
        return Rules(self.asked.options["rules"])

    def position(self, rows: tuple[Guess, ...]) -> Position:
        return Position(
            self.lexicon, self.rules, rows, self.asked.rejected, self.asked.options["everyday"]
        )

    def objection(self, rows: tuple[Guess, ...], word: str) -> str | None:
        return self.rules.objection(rows, word)

    def counts(self, rows: tuple[Guess, ...]) -> dict[str, int]:
        return counts_of(self.position(rows))

    def picks(self, rows: tuple[Guess, ...]) -> list[Pick]:
        lexicon, strategy = self.lexicon, self.source.survival(self.lexicon, self.rules)
        picks = survival_picks(
            self.source, strategy, rows, self.asked.rejected, self.asked.options["everyday"]
        )
        return [pick for pick in picks if not lexicon.offensive[lexicon.index[pick.word]]]

    def ranking(self, rows: tuple[Guess, ...], position: Position) -> tuple[Integers, list[Pick]]:
        picks = self.picks(rows) if self.asked.options["rank"] == "survival" else []
        return self.order(position, picks), picks

    def order(self, position: Position, picks: list[Pick]) -> Integers:
        order = position.order_with([pick.word for pick in picks])
        return order[~self.lexicon.offensive[order]]

    def api_advice(self, rows: tuple[Guess, ...]) -> dict[str, Any]:
        position, limit = self.position(rows), self.asked.options["limit"]
        suggestions = []
        if not is_over(rows):
            order, picks = self.ranking(rows, position)
            suggestions = described(position.suggestions(order[:limit]), picks, len(rows))
        return {
            **demands_of(position),
            **counts_of(position),
            "answers": self.spell_out(position.possible, limit),
            "suggestions": suggestions,
        }

    def pick(self, rows: tuple[Guess, ...]) -> str | None:
        try:
            return next((pick.word for pick in self.picks(rows)), None)
        except self.source.refusals:
            return None  # The classic order needs no search, so it is given all the same.


def survival_picks(
    source: Source,
    strategy: SurvivalStrategy,
    rows: tuple[Guess, ...],
    rejected: Sequence[str],
    everyday: bool,
    effort: float = 1,
) -> list[Pick]:
    """With `everyday`, it plays everyday words for as long as any is legal."""
    if not everyday:
        return source.picks(strategy, rows, effort, rejected)
    position = Position(strategy.lexicon, strategy.rules, rows, rejected, everyday)
    return source.remembered(
        f"everyday {strategy.key} {position_key(rows)} {rejected}",
        lambda: strategy.search_among(position.playable, position.possible),
    )


def counts_of(position: Position) -> dict[str, int]:
    return {"legal": int(position.legal.sum()), "possible": int(position.possible.sum())}


def demands_of(position: Position) -> dict[str, Any]:
    return {
        "locked": [position.known.pinned.get(place) for place in range(LENGTH)],
        "required": dict(sorted(position.known.copies.items())),
        "banned": position.known.absent,
    }


def described(
    suggestions: list[Suggestion], picks: list[Pick], played: int
) -> list[dict[str, Any]]:
    scores = {word: round(played + guesses, 2) for word, guesses in picks if guesses}
    return [vars(entry) | {"expected_score": scores.get(entry.word)} for entry in suggestions]
