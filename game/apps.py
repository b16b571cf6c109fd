from datetime import date
from importlib import import_module

from django.apps import AppConfig
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.formats import date_format
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext, ngettext

from game.sentences import Wording, word_with


def _figure(value: object) -> str:
    if isinstance(value, date):
        return date_format(value)
    return intcomma(value) if isinstance(value, int) else str(value)


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Word Guess"

    def ready(self) -> None:
        word_with(Wording(gettext, ngettext, _figure))
        import_module("game.web.converters")  # Every app's routes use them.
        autodiscover_modules("records")  # Each registers its app's part of a player's record.
