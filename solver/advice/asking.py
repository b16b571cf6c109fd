"""From checked clues to an answer: `answer(clues, search(clues, source))`."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from game.words.languages import LANGUAGES
from solver.advice.answers import (
    AntiwordleAdvice,
    AntiwordleSuggestion,
    WordleAdvice,
    WordleSuggestion,
)
from solver.advice.clues import Clues
from solver.advice.source import Source
from solver.engine.lexicon import Integers
from solver.engine.rows import is_over
from solver.engine.strategy import Pick, Strategy
from solver.wordle.splits import split_of
from solver.wordle.strategy import WordleStrategy


def search(clues: Clues, source: Source) -> list[Pick]:
    """The words worth playing, best first. This is the only slow step."""
    asked, lexicon = clues.question, clues.lexicon
    if is_over(clues.rows):
        return []
    picks = source.picks(strategy_of(clues, source), clues.rows, 1, asked.rejected, asked.everyday)
    return [pick for pick in picks if not lexicon.offensive[lexicon.index[pick.word]]]


def strategy_of(clues: Clues, source: Source) -> Strategy:
    if clues.question.solver == "wordle":
        return source.wordle(clues.lexicon, clues.question.hard)
    return source.survival(clues.lexicon, clues.question.rules)


def answer(clues: Clues, picks: list[Pick]) -> AntiwordleAdvice | WordleAdvice:
    asked, rows, lexicon = clues.question, clues.rows, clues.lexicon
    noted = enumerate(map(clues.row_note, range(len(rows))), 1)
    notes = [f"Row {number}: {note.english}" for number, note in noted if note]
    if asked.solver == "wordle":
        legal = WordleStrategy(lexicon, asked.hard).legal(rows) & ~lexicon.flags(asked.rejected)
    else:
        legal = clues.position.legal
    facts: dict[str, Any] = {"pick": picks[0].word if picks else None, "notes": notes}
    if is_over(rows):
        found = [] if rows[-1].word in LANGUAGES[asked.language].offensive else [rows[-1].word]
        facts |= {"legal": 0, "possible": 1, "answers": found, "score": len(rows)}
    else:
        facts |= {"legal": int(legal.sum()), "possible": int(clues.possible.sum())}
        facts["answers"] = clues.spell_out(clues.possible, asked.limit)
        facts["notes"] += filter(None, [" ".join(one.english for one in clues.remarks)])
    if asked.solver == "wordle":
        return WordleAdvice(**facts, suggestions=_wordle_suggestions(clues, picks[: asked.limit]))
    leaders = picks if asked.rank == "survival" else []
    listed = () if is_over(rows) else ranked(clues, leaders)[: asked.limit]
    suggestions = antiwordle_suggestions(clues, listed, leaders)
    return AntiwordleAdvice(**facts, **demands(clues), suggestions=suggestions)


def demands(clues: Clues) -> dict[str, Any]:
    """What Antiwordle's rules ask of the next word."""
    known = clues.position.known
    return {
        "locked": [known.pinned.get(place) for place in range(clues.question.length)],
        "required": dict(sorted(known.copies.items())),
        "banned": known.absent,
    }


def ranked(clues: Clues, leaders: list[Pick]) -> Integers:
    """Antiwordle's legal words: these, and then the rest in the classic order."""
    first = np.array([clues.lexicon.index[pick.word] for pick in leaders], int)
    rest = clues.position.classic_order()
    order: Integers = np.concatenate([first, rest[~np.isin(rest, first)]])
    return order[~clues.lexicon.offensive[order]]


def antiwordle_suggestions(
    clues: Clues, words: Iterable[int], picks: list[Pick]
) -> list[AntiwordleSuggestion]:
    scores = {word: round(len(clues.rows) + guesses, 2) for word, guesses in picks if guesses}
    lexicon, position = clues.lexicon, clues.position
    return [
        AntiwordleSuggestion(
            word=lexicon.words[word],
            chance=position.chance(word),
            reveals=position.reveals(word),
            safe=not clues.fitting[word],
            everyday=bool(lexicon.everyday[word]),
            accepted=bool(lexicon.accepted[word]),
            expected_score=scores.get(lexicon.words[word]),
        )
        for word in words
    ]


def _wordle_suggestions(clues: Clues, picks: list[Pick]) -> list[WordleSuggestion]:
    lexicon = clues.lexicon
    guesses = np.array([lexicon.index[pick.word] for pick in picks], int)
    table = lexicon.patterns(guesses, np.flatnonzero(clues.possible)) if picks else ()
    splits = [split_of(patterns, lexicon.exact) for patterns in table]
    return [
        WordleSuggestion(
            word=pick.word,
            expected_left=split.expected_left,
            worst_left=split.worst_left,
            possible=split.may_win,
            fits=bool(clues.fitting[guess]),
            everyday=bool(lexicon.everyday[guess]),
            accepted=bool(lexicon.accepted[guess]),
            expected_score=pick.guesses and round(len(clues.rows) + pick.guesses, 3),
        )
        for pick, split, guess in zip(picks, splits, guesses, strict=True)
    ]
