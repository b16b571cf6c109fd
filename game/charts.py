from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    value: int
    percent: int  # of the longest bar


def bars(values: Mapping[str, int], scale: Callable[[int], float] = float) -> list[Bar]:
    longest = max(map(scale, values.values()), default=0) or 1
    return [Bar(name, value, ceil(100 * scale(value) / longest)) for name, value in values.items()]
