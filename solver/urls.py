from django.urls import path

from solver.coach.views import reviews
from solver.views import antiwordle, pages, teaching

app_name = "solver"
urlpatterns = [
    path("antiwordle/", pages.page, {"solver": "antiwordle"}, name="antiwordle"),
    path("antiwordle/pick/", antiwordle.survival_pick, name="survival-pick"),
    path("api/antiwordle/", pages.api, {"solver": "antiwordle"}, name="antiwordle-api"),
    path("wordle-solver/", pages.page, {"solver": "wordle"}, name="wordle"),
    path("api/wordle/", pages.api, {"solver": "wordle"}, name="wordle-api"),
    path("rounds/<id:pk>/review/", reviews.round_review, name="review"),
    path("how-to-play/", teaching.how_to_play, name="how-to-play"),
]
