import threading

from game import words
from game.caching import cached
from solver import lists
from solver.lexicon import Integers
from solver.wordle.facts import Facts, opener_ranks

_LOCKS = {length: threading.Lock() for length in words.LENGTHS}


def facts_of(length: int) -> Facts:
    """Worked out once, outside the solver's queue. A crowd waits for the first of them."""
    with _LOCKS[length]:
        return cached(f"facts {length}", lambda: Facts(lists.game_lexicon(length)))


def ranks_of(length: int, pool: str) -> Integers:
    """Likewise, each word's rank as an opener against one of the reviews' pools."""
    lexicon = lists.review_lexicon(length, pool)
    with _LOCKS[length]:
        return cached(f"ranks {lexicon.checksum}", lambda: opener_ranks(lexicon))
