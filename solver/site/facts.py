import threading

from game.choices import LENGTHS
from game.web.caching import cached
from solver.lists import shipped
from solver.wordle.facts import Facts

_LOCKS = {length: threading.Lock() for length in LENGTHS}


def facts_of(length: int, pool: str = "game") -> Facts:
    """Worked out once, outside the solver's queue. A crowd waits for the first of them."""
    with _LOCKS[length]:
        return cached(f"facts {length} {pool}", lambda: Facts(shipped.review_lexicon(length, pool)))
