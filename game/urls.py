from django.urls import include, path

from game.views import archive, board, lobby, preferences, record
from game.views.word_guess import WORD_GUESS, crowd_chart

app_name = "game"
boards = [
    path("", lobby.home, name="home"),
    path("play/new/", lobby.new_word, name="new"),
    path("play/<series:series>/<int:number>/", lobby.word, name="word"),
    path("play/<series:series>/<int:number>/guess/", board.guess, name="word-guess"),
    path("play/<series:series>/<int:number>/hint/", board.hint, name="word-hint"),
    path("play/<series:series>/<int:number>/give-up/", board.give_up, name="word-give-up"),
    path("play/<series:series>/<int:number>/again/", lobby.again, name="word-again"),
    path("daily/", lobby.daily, name="daily"),
    path("daily/<language:series>/", lobby.daily),
    path("daily/<series:series>/", lobby.daily, name="daily"),
    path("daily/<series:series>/<date:day>/", lobby.daily, name="day"),
    path("daily/<series:series>/<date:day>/guess/", board.guess, name="day-guess"),
    path("daily/<series:series>/<date:day>/hint/", board.hint, name="day-hint"),
    path("daily/<series:series>/<date:day>/give-up/", board.give_up, name="day-give-up"),
    path("daily/<series:series>/<date:day>/again/", lobby.again, name="day-again"),
    path("replay/", lobby.replay, name="replay"),
    path("rounds/<id:pk>/", lobby.old_round, name="round"),
    path("rounds/<id:pk>/everyone/", lobby.everyone, {"chart_of": crowd_chart}, name="everyone"),
]
urlpatterns = [
    path("", include(boards), {"game": WORD_GUESS}),
    path("rounds/open/", record.open_rounds, name="open"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("stats/", record.statistics, name="stats"),
    path("stats/<language:series>/", record.statistics),
    path("stats/<series:series>/", record.statistics, name="stats"),
    path("stats/<series:series>/history/", record.history, name="history"),
    path("archive/", archive.archive, name="archive"),
    path("archive/<series:series>/", archive.archive, name="archive"),
    path("archive/<series:series>/<int:year>/<int:month>/", archive.archive, name="archive"),
]
