from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Word Guess"

    def ready(self) -> None:
        autodiscover_modules("records")  # Each registers its app's part of a player's record.
