from datetime import date

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter

from game.choices import DEFAULT_LENGTH
from game.words.languages import LANGUAGES
from game.words.series import SeriesName

_OTHER_LANGUAGES = "|".join(code for code in LANGUAGES if code != "en")


class DateConverter(StringConverter):
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:  # type: ignore[override]
        return date.fromisoformat(value)


class IdConverter(IntConverter):
    """No longer than a database's integers."""

    regex = "[0-9]{1,18}"


class SeriesConverter(StringConverter):
    regex = f"(?:(?:{_OTHER_LANGUAGES})/)?[0-9]+"

    def to_python(self, value: str) -> SeriesName:  # type: ignore[override]
        language, _, length = value.rpartition("/")
        return SeriesName(int(length), language or "en")


class LanguageConverter(StringConverter):
    """A language alone stands for its usual length."""

    regex = _OTHER_LANGUAGES

    def to_python(self, value: str) -> SeriesName:  # type: ignore[override]
        return SeriesName.nearest(DEFAULT_LENGTH, value)


register_converter(SeriesConverter, "series")
register_converter(LanguageConverter, "language")
register_converter(DateConverter, "date")
register_converter(IdConverter, "id")
