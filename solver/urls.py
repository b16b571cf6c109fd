from django.urls import path

from solver.views.antiwordle import AntiwordleSolver

app_name = "solver"
urlpatterns = [
    *AntiwordleSolver.routes("antiwordle/"),
    path(
        "antiwordle/pick/",
        AntiwordleSolver.view(AntiwordleSolver.survival_pick),
        name="survival-pick",
    ),
]
