"""What a program written against a release may use."""

from pkgutil import resolve_name

import pytest
from django.urls import include, path

from game.views.board import game
from solver.views.wordle import WordleSolver
from tests.released import RELEASED
from wordguess import urls

built = game.routes(word="<int:length>/<int:number>/", day="<date:day>/", new="new/")
urlpatterns = [
    path("mine/", include([*built, *WordleSolver.routes("solve/")])),
    *urls.urlpatterns,
]


@pytest.mark.parametrize("release", [1, 2])
def test_every_name_is_where_it_was(release):
    """Each line of the file has a module, and then its public names."""
    missing = []
    for module, *names in map(
        str.split, (RELEASED / f"names-{release}.txt").read_text().splitlines()
    ):
        for name in names:
            try:
                resolve_name(f"{module}:{name}")
            except (ImportError, AttributeError):
                missing.append(f"{module}:{name}")
    assert missing == []


@pytest.mark.urls(__name__)
def test_routes_can_still_be_built(guest):
    assert guest.play("/mine/5/2/", "crane", "?", "crime").state == "won"
    assert guest.client.get("/mine/api/wordle/", {"row": "jumpy:01100"}).json()["possible"] == 37


def test_the_first_list_of_middleware_still_plays(new_browser, settings):
    ours = ("private_pages", "screen_requests", "moves_in_turn", "keep_newer_session")
    at = settings.MIDDLEWARE.index("wordguess.middleware.GuardMiddleware")
    settings.MIDDLEWARE = [
        *settings.MIDDLEWARE[:at],
        *(f"wordguess.middleware.{name}" for name in ours),
        *settings.MIDDLEWARE[at + 1 :],
        "wordguess.errors.ErrorPagesMiddleware",
    ]
    guest = new_browser()
    assert guest.win("pearl").state == "won"
    assert guest.get("/play/7/1/").status == 404
