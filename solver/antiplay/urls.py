from django.urls import path

from solver.antiplay import views

app_name = "antiplay"
urlpatterns = [
    *views.game.routes(word="<int:number>/", day="daily/<date:day>/", new="new/"),
    path("rounds/<int:pk>/par/", views.par, name="par"),
    path("stats/", views.statistics, name="stats"),
    path("stats/<slug:rules>/", views.statistics, name="stats"),
]
