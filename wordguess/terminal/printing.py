"""Advice as lines of text, in colour if a terminal is to show them."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.pasted.rows import Entry
from wordguess.solvers import AntiwordleAdvice, WordleAdvice

# Terminals' own codes. Tiles are grey, yellow, and then red or green.
_BOLD, _QUIET = "1", "2"
_TILES = {"antiwordle": ("97;100", "30;103", "97;41"), "wordle": ("97;100", "30;103", "30;102")}


@dataclass(frozen=True)
class Printer:
    solver: str
    in_colour: bool

    def rows(self, entries: list[Entry]) -> Iterator[str]:
        for entry in entries:
            tiles = zip(entry.word.upper(), entry.colours, strict=True)
            drawn = "".join(
                self._in(_TILES[self.solver][int(mark)], f" {at} ") for at, mark in tiles
            )
            yield drawn if self.in_colour else f"{entry.word.upper()} {entry.colours}"

    def summary(self, advice: AntiwordleAdvice | WordleAdvice) -> Iterator[str]:
        yield from advice.notes
        if advice.score:
            ending = "Solved in" if self.solver == "wordle" else "Game over: your score is"
            yield self._in(_BOLD, f"{ending} {advice.score}.")
            return
        if isinstance(advice, AntiwordleAdvice):
            locked = [f"{at.upper()} in place {n}" for n, at in enumerate(advice.locked, 1) if at]
            required = [f"{at.upper()} ×{copies}" for at, copies in advice.required.items()]
            yield self._fact("Locked spots", ", ".join(locked))
            yield self._fact("Letters you must use", ", ".join(required))
            yield self._fact("Banned letters", " ".join(advice.banned).upper())
        yield self._fact("Legal words", f"{advice.legal:,}")
        yield self._fact("Possible answers", f"{advice.possible:,}")
        yield self._fact("Pick", advice.pick and self._in(_BOLD, advice.pick.upper()))

    def suggestions(self, advice: AntiwordleAdvice | WordleAdvice) -> Iterator[str]:
        if isinstance(advice, AntiwordleAdvice):
            heads = ("Word", "Chance it is the answer", "New letters it may reveal")
            cells = [(s.word, f"{s.chance:.1%}", f"{s.reveals:.2f}") for s in advice.suggestions]
        else:
            heads = ("Word", "Left on average", "Left at worst")
            cells = [
                (s.word, f"{s.expected_left:.1f}", f"{s.worst_left}") for s in advice.suggestions
            ]
        line = f"{{:<6}}  {{:>{len(heads[1])}}}  {{:>{len(heads[2])}}}"
        if cells:
            yield from ("", self._in(_QUIET, line.format(*heads)))
            for (word, *figures), one in zip(cells, advice.suggestions, strict=True):
                tags = ["the pick"] * (word == advice.pick) + ["rare"] * (not one.everyday)
                yield f"{line.format(word.upper(), *figures)}  {', '.join(tags)}".rstrip()

    def _fact(self, name: str, value: str | None) -> str:
        return self._in(_QUIET, f"{name:<22}") + (value or "none")

    def _in(self, style: str, text: str) -> str:
        return f"\033[{style}m{text}\033[0m" if self.in_colour else text
