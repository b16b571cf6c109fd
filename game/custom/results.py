"""How a set was played, as a spreadsheet for its setter."""

import csv
import io
from dataclasses import dataclass, field

from game.custom.models import SetRound, WordSet
from game.rules import HINT, State
from game.sharing.watching import masked

CSV_COLUMNS = ("player", "number", "word", "result", "tries", "hints", "mode", "seconds", "guesses")
FORMULA_STARTS = tuple("=+-@")


@dataclass
class Entrant:
    name: str
    # By position. Playing a word again changes nothing here.
    rounds: dict[int, SetRound] = field(default_factory=dict)

    @property
    def latest(self) -> SetRound:
        return max(self.rounds.values(), key=lambda played: played.updated_at)


def entrants_of(word_set: WordSet) -> list[Entrant]:
    """In order of joining. One who hasn't begun has an empty round of the first word."""
    entrants = {
        pk: Entrant(name) for pk, name in word_set.entrants.listed().values_list("pk", "name")
    }
    for played in word_set.rounds.filter(counts=True).exclude(state=State.SHELVED):
        if entrant := entrants.get(played.entrant_id):
            entrant.rounds[played.position] = played
    for entrant in entrants.values():
        if word_set.words and not entrant.rounds:
            entrant.rounds[1] = SetRound(word_set=word_set, position=1, word=word_set.word(1))
    return list(entrants.values())


def results_csv(word_set: WordSet) -> str:
    text, spellings = io.StringIO(), [item.spelling.lower() for item in word_set.items]
    csv.writer(text).writerow(CSV_COLUMNS)
    for entrant in entrants_of(word_set):
        # A spreadsheet would run such a name as a formula. Where its separator is the semicolon,
        # it would do so with any part of an unquoted name.
        name = f"'{entrant.name}" if entrant.name.startswith(FORMULA_STARTS) else entrant.name
        csv.writer(text, quoting=csv.QUOTE_ALL if ";" in name else csv.QUOTE_MINIMAL).writerows(
            (
                name,
                position,
                spellings[position - 1],
                played.result,
                played.tries,
                played.moves.count(HINT),
                played.mode,
                int(played.elapsed.total_seconds()) if played.is_finished else "",
                " ".join(_shown(move, played.answer) for move in played.moves),
            )
            for position, played in sorted(entrant.rounds.items())
        )
    return text.getvalue()


def _shown(move: str, answer: str) -> str:
    return {HINT: "(hint)", answer: answer}.get(move) or masked(move)
