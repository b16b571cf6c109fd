"""The shipped word lists."""

from functools import cache

from game.words.assets import FIXTURES_DIR


@cache
def read_list(name: str) -> tuple[str, ...]:
    return tuple((FIXTURES_DIR / "words" / f"{name}.txt").read_text(encoding="utf-8").split())


@cache
def dictionary() -> frozenset[str]:
    return frozenset(read_list("dictionary"))


@cache
def offensive() -> frozenset[str]:
    return frozenset(read_list("offensive"))


@cache
def slurs() -> frozenset[str]:
    return frozenset(read_list("slurs"))
