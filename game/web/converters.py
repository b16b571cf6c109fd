from datetime import date

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter


class DateConverter(StringConverter):
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:  # type: ignore[override]
        return date.fromisoformat(value)


class IdConverter(IntConverter):
    """No longer than a database's integers."""

    regex = "[0-9]{1,18}"


register_converter(DateConverter, "date")
register_converter(IdConverter, "id")
