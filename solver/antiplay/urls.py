from django.urls import include, path

from game.views import board, lobby
from solver.antiplay import views
from solver.antiplay.display import ANTIWORDLE, crowd_chart

app_name = "antiplay"
boards = [
    path("", lobby.home, name="home"),
    path("new/", lobby.new_word, name="new"),
    path("<int:number>/", lobby.word, name="word"),
    path("<int:number>/guess/", board.guess, name="word-guess"),
    path("<int:number>/ask/", views.ask_the_solver, name="word-ask"),
    path("<int:number>/rules/", views.choose_rules, name="word-rules"),
    path("<int:number>/give-up/", board.give_up, name="word-give-up"),
    path("<int:number>/again/", lobby.again, name="word-again"),
    path("daily/", lobby.daily, name="daily"),
    path("daily/<date:day>/", lobby.daily, name="day"),
    path("daily/<date:day>/guess/", board.guess, name="day-guess"),
    path("daily/<date:day>/ask/", views.ask_the_solver, name="day-ask"),
    path("daily/<date:day>/rules/", views.choose_rules, name="day-rules"),
    path("daily/<date:day>/give-up/", board.give_up, name="day-give-up"),
    path("daily/<date:day>/again/", lobby.again, name="day-again"),
    path("replay/", lobby.replay, name="replay"),
    path("rounds/<id:pk>/", lobby.old_round, name="round"),
    path("rounds/<id:pk>/everyone/", lobby.everyone, {"chart_of": crowd_chart}, name="everyone"),
]
urlpatterns = [
    path("", include(boards), {"game": ANTIWORDLE}),
    path("rounds/<id:pk>/par/", views.par, name="par"),
    path("stats/", views.statistics, name="stats"),
    path("stats/<slug:rules>/", views.statistics, name="stats"),
]
