"""Par: how the survival solver plays each word, cached by `build_pars` in a fixture.

Worked out on demand it would take a search a move, and a round couldn't be set against par in
the transaction that ends it.
"""

import csv
from functools import cache
from pathlib import Path

from game.words.assets import FIXTURES_DIR
from solver.antiwordle.rules import Rules


def par_file(rules: Rules) -> Path:
    return FIXTURES_DIR / "pars" / f"{rules}.txt"


@cache
def _lines(rules: Rules) -> dict[str, str]:
    games = par_file(rules).read_text(encoding="ascii").splitlines()
    return {game.rpartition(" ")[2]: game for game in games}


def solver_line(rules: Rules, answer: str) -> tuple[str, ...]:
    return tuple(_lines(rules)[answer].split())


@cache
def _first_pars() -> list[dict[str, str]]:
    with (FIXTURES_DIR / "pars" / "first.csv").open(encoding="ascii") as table:
        return list(csv.DictReader(table))


def first_par(rules: str, number: int) -> int | None:
    """For a round that was stored or exported without its par. The table never changes."""
    return int(_first_pars()[number - 1][rules]) if number <= len(_first_pars()) else None
