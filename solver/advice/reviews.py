"""Works a game's review out, and says what it comes to."""

from dataclasses import dataclass
from functools import cache, partial
from statistics import fmean
from typing import Any, cast

from game.rules.board import HINT, TRIES, State
from game.rules.scoring import Guess
from game.sharing.watching import masked
from solver.advice.games import Game
from solver.advice.source import Source
from solver.engine.strategy import Pick, Rows, line_against, write_row
from solver.lists import shipped
from solver.wordle import skill
from solver.wordle.review import SOUND, ReviewedRow, Verdict, review
from solver.wordle.strategy import WordleStrategy


@dataclass(frozen=True)
class Review:
    rows: list[ReviewedRow]
    # How the solver plays the same word.
    line: list[Guess]
    answers_at_first: int
    is_in_pool: bool

    @property
    def judged(self) -> list[tuple[int, Guess, Verdict]]:
        """Each guess with its number. A hint has no verdict."""
        return [
            (number, entry.row, entry.verdict)
            for number, entry in enumerate(self.rows, 1)
            if entry.verdict and isinstance(entry.row, Guess)
        ]

    @property
    def skill(self) -> int | None:
        skills = [verdict.skill for _, _, verdict in self.judged]
        return round(fmean(skills)) if skills else None

    @property
    def luck(self) -> int | None:
        """The mean of its guesses', each weighed by how much hung on it."""
        chances = [(one.luck, one.stake) for _, _, one in self.judged if one.luck is not None]
        lucks, stakes = [luck for luck, _ in chances], [stake + 1e-6 for _, stake in chances]
        return round(fmean(lucks, stakes)) if chances else None

    @property
    def best(self) -> tuple[int, Guess, Verdict] | None:
        """The only word left, or a last stab, is no feat. Of equals, the later wins."""
        choices = [
            move for move in self.judged if move[0] < TRIES and self.rows[move[0] - 1].before > 1
        ]
        return max(
            reversed(choices), key=lambda move: (move[2].is_better, move[2].skill), default=None
        )

    @property
    def costliest(self) -> tuple[int, Guess, Verdict] | None:
        """Of equals, the one that added most to the chance of losing. Never the winning one."""
        worst = min(
            (move for move in self.judged if not move[1].is_exact),
            key=lambda move: (move[2].skill, move[2].solvers.loss - move[2].own.loss),
            default=None,
        )
        best = self.best[2].skill if self.best else 100
        return worst if worst and worst[2].skill < best else None

    @property
    def habits(self) -> dict[int, str]:
        """By the number of the guess that shows it."""
        return {
            number: _habit(number, row, verdict, self.rows[number - 1])
            for number, row, verdict in self.judged
            if verdict.skill < SOUND and not row.is_exact
        }


def _habit(number: int, row: Guess, verdict: Verdict, entry: ReviewedRow) -> str:
    if number == 1:
        return "opener"
    if not verdict.fits:
        is_deliberate = entry.solver_could_win and len(verdict.ignored) > 1 and number < TRIES
        return "caution" if is_deliberate else "clues"
    if not verdict.was_possible:
        return "long shot"
    if not entry.solver_could_win and entry.before <= 20:
        return "trap"
    return "repeats" if number <= 3 and len(set(row.word)) < len(row.word) else "split"


def strategy_for(game: Game, source: Source) -> WordleStrategy:
    lexicon = shipped.review_lexicon(len(game.answer), game.pool, game.language)
    strategy = source.wordle(lexicon, game.hard)
    if lacking := {game.answer, *game.moves} - {HINT} - lexicon.index.keys():
        book, strategy = strategy.book, WordleStrategy(lexicon.including(lacking), game.hard)
        strategy.book = book
    return strategy


def work_out(game: Game, source: Source) -> Review:
    strategy, rows = strategy_for(game, source), game.board.rows

    @cache
    def picks(rows: Rows) -> list[Pick]:
        # Only guesses that tell almost nothing leave this many, and six long searches add up.
        is_adrift = len(rows) >= 2 and strategy.possible(rows).sum() > 100
        return source.picks(strategy, rows, effort=0.2 if is_adrift else 1)

    def foresee(judge: WordleStrategy, rows: Rows, words: list[str]) -> list[skill.Prospect]:
        if rows:
            return skill.prospects(judge, rows, words)
        return [_opener(source, strategy, word) for word in words]

    is_in_pool = bool(strategy.lexicon.pool[strategy.lexicon.index[game.answer]])
    judge = strategy if is_in_pool else _allowing_for_the_answer(game, strategy)
    return Review(
        rows=review(judge, rows, picks, foresee),
        line=line_against(game.answer, picks),
        answers_at_first=int(judge.possible(()).sum()),
        is_in_pool=is_in_pool,
    )


def _allowing_for_the_answer(game: Game, strategy: WordleStrategy) -> WordleStrategy:
    """With the answer in the pool, and the words that the solver turns to once the pool runs out.

    Otherwise the counts would rise at that point, and finding the answer would be called a blunder.
    """
    lexicon, rows = strategy.lexicon, game.board.rows
    wanted = lexicon.flags([game.answer])
    for end in range(len(rows) + 1):
        wanted |= strategy.possible(rows[:end])
    return WordleStrategy(lexicon.admitting(wanted), game.hard)


def _opener(source: Source, strategy: WordleStrategy, word: str) -> skill.Prospect:
    """Openers take longest and come up again and again, so each is cached by itself."""
    key = f"opener {skill.VERSION} {strategy.key} {word}"
    return cast(skill.Prospect, source.run(key, partial(skill.prospects, strategy, (), [word]))[0])


def summary_of(game: Game, found: Review) -> dict[str, Any]:
    """As the JSON has it."""
    shown = partial(masked, language=game.language)
    rows = [
        {
            "word": shown(entry.row.word) if isinstance(entry.row, Guess) else None,
            "colours": write_row(entry.row).partition(":")[2] or None,
            "before": entry.before,
            "after": entry.after,
            "skill": entry.verdict and entry.verdict.skill,
            "luck": entry.verdict and entry.verdict.luck,
            "solver_word": shown(entry.solver_word),
        }
        for entry in found.rows
    ]
    return {
        "answer": shown(game.answer),
        "won": game.answer in game.moves,
        "finished": game.board.state is not State.OPEN,
        "hard": game.hard,
        "pool": game.pool,
        "skill": found.skill,
        "luck": found.luck,
        "rows": rows,
        "solver_line": [shown(row.word) for row in found.line],
    }
