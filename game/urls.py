from django.urls import path, register_converter
from django.views.decorators.http import require_safe

from game.converters import DateConverter
from game.views import board, preferences, record

register_converter(DateConverter, "date")

app_name = "game"
urlpatterns = [
    *board.game.routes(
        word="play/<int:length>/<int:number>/",
        day="daily/<int:length>/<date:day>/",
        new="play/new/",
    ),
    path("daily/<int:length>/", require_safe(board.game.daily), name="daily"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("stats/", record.statistics, name="stats"),
    path("stats/<int:length>/", record.statistics, name="stats"),
    path("stats/<int:length>/history/", record.history, name="history"),
    path("archive/", record.archive, name="archive"),
    path("archive/<int:length>/", record.archive, name="archive"),
    path("archive/<int:length>/<int:year>/<int:month>/", record.archive, name="archive"),
]
