from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "game.races"
