from django.urls import path

from solver.antiplay import views
from solver.antiplay.views import game

app_name = "antiplay"
urlpatterns = [
    path("", game.home, name="home"),
    path("new/", game.new_word, name="new"),
    path("<int:number>/", game.board, name="word"),
    path("<int:number>/guess/", game.guess, name="word-guess"),
    path("<int:number>/ask/", game.ask_the_solver, name="word-ask"),
    path("<int:number>/rules/", game.choose_rules, name="word-rules"),
    path("<int:number>/give-up/", game.give_up, name="word-give-up"),
    path("<int:number>/again/", game.again, name="word-again"),
    path("daily/", game.daily, name="daily"),
    path("daily/<date:day>/", game.day, name="day"),
    path("daily/<date:day>/guess/", game.guess, name="day-guess"),
    path("daily/<date:day>/ask/", game.ask_the_solver, name="day-ask"),
    path("daily/<date:day>/rules/", game.choose_rules, name="day-rules"),
    path("daily/<date:day>/give-up/", game.give_up, name="day-give-up"),
    path("daily/<date:day>/again/", game.again, name="day-again"),
    path("replay/", game.replay, name="replay"),
    path("rounds/<id:pk>/", game.old_round, name="round"),
    path("rounds/<id:pk>/par/", views.par, name="par"),
    path("rounds/<id:pk>/everyone/", game.everyone, name="everyone"),
    path("stats/", views.statistics, name="stats"),
    path("stats/<slug:rules>/", views.statistics, name="stats"),
]
