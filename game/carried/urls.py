from django.urls import path

from game.carried import views

app_name = "carried"
urlpatterns = [
    path("", views.carry_over, name="form"),
    path("choose/", views.choose, name="choose"),
    path("remove/", views.remove, name="remove"),
]
