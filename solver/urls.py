from django.urls import path

from solver.views.antiwordle import AntiwordleSolver
from solver.views.review import round_review
from solver.views.teaching import how_to_play
from solver.views.wordle import WordleSolver

app_name = "solver"
urlpatterns = [
    *AntiwordleSolver.routes("antiwordle/"),
    path(
        "antiwordle/pick/",
        AntiwordleSolver.view(AntiwordleSolver.survival_pick),
        name="survival-pick",
    ),
    *WordleSolver.routes("wordle-solver/"),
    path("rounds/<int:pk>/review/", round_review, name="review"),
    path("how-to-play/", how_to_play, name="how-to-play"),
]
