"""What code that uses no Django has to say: a code, its values, and their English.

The site gives this module its translations as it starts. Anywhere else a sentence is English.
"""

from collections.abc import Callable, Iterable
from gettext import NullTranslations
from typing import NamedTuple


class Wording(NamedTuple):
    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    # Writes a number or a date.
    figure: Callable[[object], str]


_NONE = NullTranslations()
_ENGLISH = _in_use = Wording(
    _NONE.gettext, _NONE.ngettext, lambda value: format(value, "," * isinstance(value, int))
)


def word_with(wording: Wording) -> None:
    global _in_use
    _in_use = wording


class Sentence:
    """As a string, it is in the reader's language. Programs rely on its code, which stays."""

    def __init__(self, code: str, text: str, /, **values: object) -> None:
        self.code, self.text, self.values = code, text, values

    def __str__(self) -> str:
        return self._worded(_in_use)

    @property
    def english(self) -> str:
        return self._worded(_ENGLISH)

    def _text_in(self, wording: Wording) -> str:
        return wording.gettext(self.text)

    def _worded(self, wording: Wording) -> str:
        values = {
            name: value._worded(wording) if isinstance(value, Sentence) else wording.figure(value)
            for name, value in self.values.items()
        }
        return self._text_in(wording).format(**values)


class Counted(Sentence):
    def __init__(self, code: str, one: str, many: str, /, count: int, **values: object) -> None:
        super().__init__(code, one, count=count, **values)
        self.many, self.count = many, count

    def _text_in(self, wording: Wording) -> str:
        return wording.ngettext(self.text, self.many, self.count)


def say(code: str, text: str, /, **values: object) -> str:
    """In the reader's language, at once."""
    return str(Sentence(code, text, **values))


def not_a_choice(name: str, choices: Iterable[object]) -> Sentence:
    return Sentence(
        "not_a_choice",
        "“{name}” must be one of: {choices}.",
        name=name,
        choices=", ".join(map(str, choices)),
    )
