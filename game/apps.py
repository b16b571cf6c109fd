from django.apps import AppConfig
from django.urls import register_converter
from django.utils.module_loading import autodiscover_modules

from game.web.converters import DateConverter, IdConverter


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Word Guess"

    def ready(self) -> None:
        register_converter(DateConverter, "date")
        register_converter(IdConverter, "id")
        autodiscover_modules("records")  # Each registers its app's part of a player's record.
