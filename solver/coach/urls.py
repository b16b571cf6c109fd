from django.urls import path

from solver.coach.views import antiwordle, keeping, progress, reviews

app_name = "coach"
urlpatterns = [
    path("review/", reviews.any_review, name="review"),
    path("api/review/", reviews.review_api, name="review-api"),
    path("review/retry/", reviews.retry, name="retry"),
    path("review/keep/", keeping.keep, name="keep"),
    path("review/kept/<id:pk>/remove/", keeping.remove, name="remove"),
    path("review/score/", keeping.score, name="score"),
    path("rounds/<id:pk>/grade/", reviews.keep_grade, name="grade"),
    path("stats/<series:series>/progress/", progress.progress, name="progress"),
    path("antiwordle/review/", antiwordle.solve_review, name="antiwordle-solve"),
    path("antiwordle/play/rounds/<id:pk>/review/", antiwordle.antiwordle_review, name="antiwordle"),
]
