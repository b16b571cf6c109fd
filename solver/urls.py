from django.urls import path

from solver.coach.views import reviews
from solver.views import antiwordle, teaching, wordle

app_name = "solver"
urlpatterns = [
    path("antiwordle/", antiwordle.antiwordle_page, name="antiwordle"),
    path("antiwordle/pick/", antiwordle.survival_pick, name="survival-pick"),
    path("api/antiwordle/", antiwordle.antiwordle_api, name="antiwordle-api"),
    path("wordle-solver/", wordle.wordle_page, name="wordle"),
    path("api/wordle/", wordle.wordle_api, name="wordle-api"),
    path("rounds/<id:pk>/review/", reviews.round_review, name="review"),
    path("how-to-play/", teaching.how_to_play, name="how-to-play"),
]
