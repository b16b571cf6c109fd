from django.urls import path

from game.custom.views import making, playing, setting, turns

app_name = "custom"
urlpatterns = [
    path("words/", making.own_sets, name="own"),
    path("words/new/", making.own_sets, name="new"),
    path("words/<id:pk>/", setting.results, name="results"),
    path("words/<id:pk>/live/", setting.live, name="live"),
    path("words/<id:pk>/results.csv", setting.download, name="csv"),
    path("words/<id:pk>/edit/", making.edit, name="edit"),
    path("words/<id:pk>/copy/", making.copy, name="copy"),
    path("words/<id:pk>/players/<id:entrant>/", setting.rename_entrant, name="entrant"),
    path("words/<id:pk>/players/<id:entrant>/remove/", setting.remove_entrant, name="remove"),
    path("words/<id:pk>/players/<id:entrant>/digits/", setting.renew_digits, name="digits"),
    path("words/<id:pk>/try/", setting.try_out, name="try"),
    path("words/<id:pk>/close/", setting.close, name="close"),
    path("words/<id:pk>/renew/", setting.renew_code, name="renew"),
    path("words/<id:pk>/delete/", setting.delete, name="delete"),
    path("w/<slug:token>/", turns.arrive, name="arrive"),
    path("w/<slug:token>/next/", playing.next_word, name="next"),
    path("w/<slug:token>/next-player/", turns.next_player, name="next-player"),
    path("w/<slug:token>/players/<id:entrant>/", turns.go_on, name="go-on"),
    path("w/<slug:token>/<int:position>/", playing.board, name="word"),
    path("w/<slug:token>/<int:position>/join/", turns.join, name="word-join"),
    path("w/<slug:token>/<int:position>/guess/", playing.guess, name="word-guess"),
    path("w/<slug:token>/<int:position>/hint/", playing.hint, name="word-hint"),
    path("w/<slug:token>/<int:position>/give-up/", playing.give_up, name="word-give-up"),
    path("w/<slug:token>/<int:position>/again/", playing.again, name="word-again"),
]
