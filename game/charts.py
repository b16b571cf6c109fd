from collections.abc import Mapping
from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    value: int
    percent: int  # of the longest bar


def bars(values: Mapping[str, int]) -> list[Bar]:
    longest = max(values.values(), default=0) or 1
    return [Bar(label, value, -(-100 * value // longest)) for label, value in values.items()]
