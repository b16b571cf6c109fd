"""What the row editor draws: each row's tiles, and what the row changed."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.narration import MarkNames
from game.views.table import Context
from solver import editing
from solver.rows import MAX_ROWS, Entry


@dataclass(frozen=True)
class Step:
    """What one row did to the counts, as (name, before, after), and anything odd about it."""

    changes: list[tuple[str, int, int]]
    note: str


def editor_rows(
    entries: list[Entry], steps: list[Step], length: int, mark_names: MarkNames
) -> list[Context]:
    """Ends with a blank row. Rows past the limit are kept too, so that nothing typed is lost."""
    rows = []
    for index, entry in enumerate([*entries[: 2 * MAX_ROWS], editing.blank_entry(length)]):
        marks = entry.marks(length)
        tiles = [
            (letter.strip(), mark.label, mark_names[mark])
            for letter, mark in zip(entry.word.ljust(length), marks, strict=False)
        ]
        step = steps[index] if index < len(steps) else None
        colours = entry.coloured(marks).colours
        rows.append({"word": entry.word, "colours": colours, "tiles": tiles, "step": step})
    return rows


def is_uncoloured(entries: list[Entry], faulty: Sequence[int], length: int) -> bool:
    """The rows conflict with a last one that was just typed, and is still all grey."""
    is_last = len(faulty) > 1 and faulty[-1] == len(entries)
    return is_last and not any(entries[-1].marks(length))
