"""What the row editor draws: each row's tiles, and what the row changed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from game.pasted.rows import Entry
from game.rules.narration import MarkNames
from game.views.board import Context
from solver.engine.lexicon import Flags, Lexicon, marks_of
from solver.engine.rows import MAX_ROWS
from solver.views import editing


@dataclass(frozen=True)
class WaitingRow:
    """A chosen word in the palest colours that it can get, and which of those are certain."""

    entry: Entry
    certain: list[bool]

    @classmethod
    def of(cls, word: str, lexicon: Lexicon, fitting: Flags) -> "WaitingRow":
        patterns = lexicon.patterns(np.array([lexicon.index[word]]), np.flatnonzero(fitting))
        outcomes = [marks_of(pattern, len(word)) for pattern in np.unique(patterns).tolist()]
        certain = [len(set(marks)) == 1 for marks in zip(*outcomes, strict=True)]
        return cls(Entry(word, "").coloured(min(outcomes, key=sum)), certain)

    @classmethod
    def unforeseen(cls, word: str) -> "WaitingRow":
        """While the rows above it have a fault, nothing is known of its colours."""
        return cls(Entry(word, "0" * len(word)), [False] * len(word))


def editor_rows(
    entries: Sequence[Entry],
    steps: list[Context],
    length: int,
    mark_names: MarkNames,
    waiting: WaitingRow | None = None,
) -> list[Context]:
    """Ends with a blank row. Rows past the limit are kept too, so that nothing typed is lost."""

    def drawn(entry: Entry, certain: Iterable[bool] = repeat(True)) -> Context:
        marks = entry.all_marks(length)
        tiles = [
            (letter.strip(), mark.label, mark_names[mark], is_certain)
            for letter, mark, is_certain in zip(
                entry.word.ljust(length), marks[:length], certain, strict=False
            )
        ]
        return {
            "word": entry.word,
            "colours": entry.coloured(marks).colours,
            "tiles": tiles,
            "is_whole": len(entry.word) == length and entry.word.isalpha(),
        }

    shown = zip(entries[: 2 * MAX_ROWS], chain(steps, repeat(None)), strict=False)
    rows = [drawn(entry) | {"step": step} for entry, step in shown]
    if waiting:
        rows.append(drawn(waiting.entry, waiting.certain) | {"is_waiting": True})
    return [*rows, drawn(editing.blank_entry(length))]


def is_uncoloured(entries: Sequence[Entry], faulty: Sequence[int], length: int) -> bool:
    """The rows conflict with a last one that was just typed, and is still all grey."""
    is_last = len(faulty) > 1 and faulty[-1] == len(entries)
    return is_last and not any(entries[-1].marks(length))
