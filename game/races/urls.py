from functools import partial

from django.urls import path

from game.races import running, views

_ORDERS = {
    "start": running.start,
    "next": running.move_on,
    "rematch": running.rematch,
    "show-colours": partial(running.choose_colours, are_shown=True),
    "hide-colours": partial(running.choose_colours, are_shown=False),
}

app_name = "races"
urlpatterns = [
    path("", views.new),
    path("new/", views.new, name="new"),
    path("<slug:token>/", views.page, name="race"),
    path("<slug:token>/live/", views.live, name="live"),
    path("<slug:token>/join/", views.join, name="join"),
    path("<slug:token>/remove/", views.remove, name="remove"),
    path("<slug:token>/guess/", views.guess, name="guess"),
    *(
        path(f"<slug:token>/{name}/", views.order, {"action": action}, name=name)
        for name, action in _ORDERS.items()
    ),
]
