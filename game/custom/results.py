"""How a set was played, for its setter."""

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
    """In order of joining."""
    rounds = word_set.rounds.filter(counts=True).exclude(state=State.SHELVED)
    names = dict(rounds.values_list("player", "player__display_name").distinct())
    entrants: dict[int, Entrant] = {}
    for played in rounds.order_by("pk"):
        name = names.get(played.player_id) or f"Player {len(entrants) + 1}"
        entrants.setdefault(played.player_id, Entrant(name)).rounds[played.position] = played
    return list(entrants.values())


def results_csv(word_set: WordSet) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(CSV_COLUMNS)
    for entrant in entrants_of(word_set):
        # A spreadsheet would run such a name as a formula.
        name = f"'{entrant.name}" if entrant.name.startswith(FORMULA_STARTS) else entrant.name
        writer.writerows(
            (
                name,
                position,
                played.answer,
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
