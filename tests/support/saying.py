"""Finds what the site said by its code, however it is worded."""

from contextlib import contextmanager

import pytest
from django.utils.functional import Promise

from game.errors import RefusedError

# The code and values of each Sentence that this test has had put into words, by those words.
WORDED = {}


class Said:
    """A sentence with this code, and with at least these values."""

    def __init__(self, code, /, **values):
        self.code, self.values = code, values

    def __repr__(self):
        return f"Said({self.code!r}, {self.values})"

    def fits(self, code, values):
        return code == self.code and all(
            name in values and str(values[name]) == str(value)
            for name, value in self.values.items()
        )


def noting(worded):
    """Wraps the method that words a Sentence."""

    def note(sentence, wording):
        text = worded(sentence, wording)
        WORDED[text, sentence.code] = sentence.values
        return text

    return note


def _squeezed(text):
    """Markup inside a sentence changes its spacing, and the case of the words that it sets off."""
    return "".join(str(text).lower().split())


def says(text, expected, others=None):
    """`expected` is a code, a `Said`, one of the site's named messages, or a list of those."""
    if isinstance(expected, list):
        return all(says(text, one, others) for one in expected)
    if isinstance(expected, Promise):
        return _squeezed(expected) in _squeezed(text)
    wanted = Said(expected) if isinstance(expected, str) else expected
    return any(
        wanted.fits(code, values) and _squeezed(words) in _squeezed(text)
        for (words, code), values in (WORDED | (others or {})).items()
    )


@contextmanager
def refusal(expected, kind=RefusedError):
    with pytest.raises(kind) as raised:
        yield
    assert says(str(raised.value), expected), str(raised.value)
