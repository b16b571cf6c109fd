"""What every reader of people's text shares."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from game.sentences import Sentence

F = TypeVar("F", bound=Callable[..., Any])
UNSEEN = re.compile("[\ufeff\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")


def reader(longest: int, refusal: type[Exception]) -> Callable[[F], F]:
    """Marks a function whose first argument is such a text, and checks its length before it."""

    def limit(read: F) -> F:
        @wraps(read)
        def limited(text: str, *arguments: Any, **options: Any) -> Any:
            if len(text) > longest:
                raise refusal(
                    Sentence(
                        "text_too_long",
                        "That is {count} characters, and the most is {longest}.",
                        count=len(text),
                        longest=longest,
                    )
                )
            return read(text, *arguments, **options)

        vars(limited).update(longest=longest, refusal=refusal)
        return cast(F, limited)

    return limit
