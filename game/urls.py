from django.urls import path, register_converter

from game.converters import DateConverter
from game.views import board, preferences, record

register_converter(DateConverter, "date")

app_name = "game"
urlpatterns = [
    *board.table.routes(
        word="play/<int:length>/<int:number>/", day="daily/<int:length>/<date:day>/"
    ),
    path("", board.home, name="home"),
    path("play/new/", board.new_word, name="new"),
    path("replay/", board.replay, name="replay"),
    path("daily/", board.daily, name="daily"),
    path("daily/<int:length>/", board.daily, name="daily"),
    path("rounds/<int:pk>/", board.old_round, name="round"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("stats/", record.statistics, name="stats"),
    path("stats/<int:length>/", record.statistics, name="stats"),
    path("stats/<int:length>/history/", record.history, name="history"),
    path("archive/", record.archive, name="archive"),
    path("archive/<int:length>/", record.archive, name="archive"),
    path("archive/<int:length>/<int:year>/<int:month>/", record.archive, name="archive"),
]
