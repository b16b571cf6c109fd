import threading
from functools import partial

from game.web.caching import cached
from game.words.series import SERIES_NAMES, SeriesName
from solver.lists import shipped
from solver.wordle.facts import Facts

_LOCKS = {series: threading.Lock() for series in SERIES_NAMES}


def facts_of(series: SeriesName, pool: str = "game") -> Facts:
    """Worked out once, outside the solver's queue. A crowd waits for the first of them."""
    lexicon = partial(shipped.review_lexicon, series.length, pool, series.language)
    with _LOCKS[series]:
        return cached(f"facts {series} {pool}", lambda: Facts(lexicon()))
