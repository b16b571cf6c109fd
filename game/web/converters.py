from datetime import date

from django.urls import register_converter
from django.urls.converters import IntConverter


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


class IdConverter(IntConverter):
    """No longer than a database's integers."""

    regex = "[0-9]{1,18}"


register_converter(DateConverter, "date")
register_converter(IdConverter, "id")
