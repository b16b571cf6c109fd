from django.apps import AppConfig


class CustomConfig(AppConfig):
    name = "game.custom"
    verbose_name = "Players’ own words"
