from django.urls import path

from game.views import archive, preferences, record
from game.views.board import game

app_name = "game"
urlpatterns = [
    path("", game.home, name="home"),
    path("play/new/", game.new_word, name="new"),
    path("play/<int:length>/<int:number>/", game.board, name="word"),
    path("play/<int:length>/<int:number>/guess/", game.guess, name="word-guess"),
    path("play/<int:length>/<int:number>/hint/", game.hint, name="word-hint"),
    path("play/<int:length>/<int:number>/give-up/", game.give_up, name="word-give-up"),
    path("play/<int:length>/<int:number>/again/", game.again, name="word-again"),
    path("daily/", game.daily, name="daily"),
    path("daily/<int:length>/", game.daily, name="daily"),
    path("daily/<int:length>/<date:day>/", game.day, name="day"),
    path("daily/<int:length>/<date:day>/guess/", game.guess, name="day-guess"),
    path("daily/<int:length>/<date:day>/hint/", game.hint, name="day-hint"),
    path("daily/<int:length>/<date:day>/give-up/", game.give_up, name="day-give-up"),
    path("daily/<int:length>/<date:day>/again/", game.again, name="day-again"),
    path("replay/", game.replay, name="replay"),
    path("rounds/open/", record.open_rounds, name="open"),
    path("rounds/<id:pk>/", game.old_round, name="round"),
    path("rounds/<id:pk>/everyone/", game.everyone, name="everyone"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("stats/", record.statistics, name="stats"),
    path("stats/<int:length>/", record.statistics, name="stats"),
    path("stats/<int:length>/history/", record.history, name="history"),
    path("archive/", archive.archive, name="archive"),
    path("archive/<int:length>/", archive.archive, name="archive"),
    path("archive/<int:length>/<int:year>/<int:month>/", archive.archive, name="archive"),
]
