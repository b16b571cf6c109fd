"""The answers that daily games really use, and how often each game uses which kind."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from game.words.lists import read_list

# By level, from the commonest. Fitted to half of each game's past answers: see docs/solvers.md.
WEIGHTS = {"antiwordle": (120, 40, 2, 1, 1), "wordle": (9, 7, 7, 3, 1)}
UNLISTED = 99
# A stem that is rarer than this makes no plural of a commoner word: GENUS isn't two of GENU.
FAMILIAR_SIZE = 50


@cache
def weights(game: str) -> dict[str, int]:
    entries = (entry.split(":") for entry in read_list("common"))
    return {word: WEIGHTS[game][int(level) - 1] for word, level in entries}


def level_of(word: str, sizes: Mapping[str, int], dailies: Collection[str]) -> int:
    """`sizes` gives the smallest of SCOWL's lists that holds each word."""
    size = sizes.get(word, UNLISTED)
    if size <= 20:
        return size // 10
    if word in dailies:
        return 3
    return 4 if size <= 40 else 5


def is_plain_inflection(word: str, sizes: Mapping[str, int]) -> bool:
    rarest = max(FAMILIAR_SIZE, min(sizes.get(word, UNLISTED), 80))
    return any(sizes.get(stem, UNLISTED) <= rarest for stem in _stems(word))


def _stems(word: str) -> Iterator[str]:
    """What it may be the plural or the past tense of. The games do use TRIED and FREED."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
    for plural, singular in (("ies", "y"), ("ves", "f"), ("ves", "fe")):
        if word.endswith(plural):
            yield word.removesuffix(plural) + singular
    if word.endswith("ed") and not word.endswith(("eed", "ied")):
        yield from (word[:-1], word[:-2])
        if word[-3] == word[-4]:
            yield word[:-3]
