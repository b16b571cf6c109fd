from django.apps import AppConfig


class AntiplayConfig(AppConfig):
    name = "solver.antiplay"
    verbose_name = "Antiwordle"
