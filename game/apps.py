from importlib import import_module

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Word Guess"

    def ready(self) -> None:
        import_module("game.web.converters")  # Every app's routes use them.
        autodiscover_modules("records")  # Each registers its app's part of a player's record.
