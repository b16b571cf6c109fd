from django.urls import path

from game.custom.views import playing, setting
from game.custom.views.playing import game

app_name = "custom"
urlpatterns = [
    path("words/", setting.own_sets, name="own"),
    path("words/new/", setting.own_sets, name="new"),
    path("words/<id:pk>/", setting.results, name="results"),
    path("words/<id:pk>/live/", setting.live, name="live"),
    path("words/<id:pk>/results.csv", setting.download, name="csv"),
    path("words/<id:pk>/close/", setting.close, name="close"),
    path("words/<id:pk>/renew/", setting.renew_code, name="renew"),
    path("words/<id:pk>/delete/", setting.delete, name="delete"),
    path("w/<slug:token>/", playing.next_word, name="next"),
    path("w/<slug:token>/<int:position>/", game.board, name="word"),
    path("w/<slug:token>/<int:position>/join/", playing.join, name="word-join"),
    path("w/<slug:token>/<int:position>/guess/", game.guess, name="word-guess"),
    path("w/<slug:token>/<int:position>/hint/", game.hint, name="word-hint"),
    path("w/<slug:token>/<int:position>/give-up/", game.give_up, name="word-give-up"),
    path("w/<slug:token>/<int:position>/again/", game.again, name="word-again"),
]
