"""How a set was played, as a spreadsheet for its setter."""

import csv
import io
from collections import defaultdict
from typing import Literal

from game.custom.models import SetRound, WordSet
from game.custom.projector import first_rounds
from game.rules.board import HINT
from game.sharing.watching import masked

CSV_COLUMNS = ("player", "number", "word", "result", "tries", "hints", "mode", "seconds", "guesses")
FORMULA_STARTS = tuple("=+-@")


def results_csv(word_set: WordSet, separator: str) -> str:
    text, spellings = io.StringIO(), [item.spelling.lower() for item in word_set.items]
    csv.writer(text, delimiter=separator).writerow(CSV_COLUMNS)
    rounds = defaultdict(list)
    for played in first_rounds().filter(word_set=word_set).order_by("position"):
        played.word_set = word_set
        rounds[played.entrant_id].append(played)
    not_begun = [SetRound(word_set=word_set, position=1, word=word_set.word(1))]
    for entrant in word_set.entrants.listed():
        # A spreadsheet would run such a name as a formula. Where it expects the other separator,
        # it would do so with any part of an unquoted name.
        name = f"'{entrant.name}" if entrant.name.startswith(FORMULA_STARTS) else entrant.name
        is_quoted = bool(set(name) & {",", ";"} - {separator})
        quoting: Literal[0, 1] = csv.QUOTE_ALL if is_quoted else csv.QUOTE_MINIMAL
        csv.writer(text, delimiter=separator, quoting=quoting).writerows(
            (
                name,
                played.position,
                spellings[played.position - 1],
                played.result,
                played.tries,
                played.moves.count(HINT),
                played.mode,
                "" if played.is_open or played.time is None else int(played.time.total_seconds()),
                " ".join(_shown(move, played) for move in played.moves),
            )
            for played in rounds[entrant.pk] or not_begun
        )
    return text.getvalue()


def _shown(move: str, played: SetRound) -> str:
    return {HINT: "(hint)", played.word: move}.get(move) or masked(move, played.word_language)
