from django.apps import AppConfig


class CoachConfig(AppConfig):
    name = "solver.coach"
    verbose_name = "Coach"
