from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def read_word_file(path: str) -> list[str]:
    """Words in any case, separated by white space. A line from `#` onwards is a comment."""
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").lower().splitlines()
    except OSError as error:
        raise ImproperlyConfigured(f"Can't read the word list {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise ImproperlyConfigured(f"Save the word list {path} as UTF-8.") from error
    found = []
    for number, line in enumerate(lines, 1):
        for word in line.partition("#")[0].split():
            if not (word.isascii() and word.isalpha()):
                raise ImproperlyConfigured(f"{path}, line {number}: {word!r} isn't all A to Z.")
            found.append(word)
    if not found:
        raise ImproperlyConfigured(f"The word list {path} is empty.")
    return found


@cache
def word_set(path: str) -> frozenset[str]:
    return frozenset(read_word_file(path) if path else ())
