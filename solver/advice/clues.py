"""The one check of a question, and what its rows say before any search."""

from dataclasses import dataclass
from functools import cached_property

from game.choices import LENGTHS
from game.errors import NoSuchWordError
from game.pasted.rows import BadRowsError
from game.rules.board import TRIES
from game.rules.scoring import Guess
from game.sentences import Sentence
from solver.advice.question import Question, seated_letter
from solver.advice.source import Source
from solver.antiwordle.advice import Position
from solver.engine.lexicon import Flags, Lexicon
from solver.engine.rows import is_over, read_rows
from solver.wordle.search import hard_mode

MAX_REJECTED = 100


@dataclass(frozen=True)
class Clues:
    question: Question
    lexicon: Lexicon
    rows: tuple[Guess, ...]

    @cached_property
    def fitting(self) -> Flags:
        return self.lexicon.fitting(self.rows) & ~self.lexicon.flags(self.question.rejected)

    @cached_property
    def possible(self) -> Flags:
        return self.lexicon.possible(self.fitting)

    @cached_property
    def position(self) -> Position:
        """Under Antiwordle's rules."""
        asked = self.question
        return Position(self.lexicon, asked.rules, self.rows, asked.rejected, asked.everyday)

    def spell_out(self, words: Flags, most: int | None = None) -> list[str]:
        """Offensive words are counted, and never shown."""
        return self.lexicon.spell((words & ~self.lexicon.offensive).nonzero()[0][:most])

    @property
    def remarks(self) -> list[Sentence]:
        """On the position as a whole."""
        is_lost = self.question.solver == "wordle" and len(self.rows) >= TRIES
        lost = [Sentence("lost", "All six tries are used, so the game is lost.")] * is_lost
        if not (self.fitting & ~self.lexicon.offensive).any():
            return [*lost, Sentence("only_offensive", "Only offensive words fit these colours.")]
        if not (self.fitting & self.lexicon.everyday).any():
            return [
                *lost,
                Sentence(
                    "only_rare",
                    "Only rare words fit these colours, so the whole dictionary is used.",
                ),
            ]
        if not (self.fitting & self.lexicon.pool).any():
            return [
                *lost,
                Sentence(
                    "no_common",
                    "No common answer fits these colours, so all everyday words are used.",
                ),
            ]
        return lost

    def row_note(self, index: int) -> Sentence | None:
        asked, earlier, word = self.question, self.rows[:index], self.rows[index].word
        if word not in self.lexicon.index:
            return Sentence(
                "unknown_word",
                "Our dictionary lacks {word}. Its colours are used all the same.",
                word=word.upper(),
            )
        rule = hard_mode if asked.solver == "wordle" else asked.rules.objection
        if (asked.hard or asked.solver != "wordle") and (objection := rule(earlier, word)):
            return Sentence(
                "breaks_the_rules",
                "This breaks the rules so far. {reason} Its colours are used all the same.",
                reason=objection,
            )
        return None


def check(question: Question, source: Source) -> Clues:
    """Raises BadRowsError, which names the fault."""
    if question.fault:
        raise BadRowsError(question.fault)
    if len(question.rejected) > MAX_REJECTED:
        raise BadRowsError(
            Sentence(
                "too_many_rejected",
                "At most {max_rejected} words can be marked as rejected.",
                max_rejected=MAX_REJECTED,
            )
        )
    for word in question.rejected:
        if not (question.alphabet.spells(word) and len(word) in LENGTHS):
            raise BadRowsError(
                Sentence(
                    "bad_rejected_word",
                    "“{word}” is marked as rejected, but is no word.",
                    word=word[:12].upper(),
                )
            )
    try:
        lexicon = source.lexicon(question.length, question.pool, question.solver, question.language)
    except NoSuchWordError as error:
        raise BadRowsError(error.args[0]) from error
    clues = Clues(
        question, lexicon, read_rows(question.entries, lexicon, seated_letter(question.solver))
    )
    if not is_over(clues.rows) and not clues.fitting.any():
        raise BadRowsError(
            Sentence("all_rejected", "Every word that fits these colours is marked as rejected.")
        )
    return clues
