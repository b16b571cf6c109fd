"""What a program written against a release may use."""

import pytest
from django.urls import include, path

from game.views.board import WordGuessViews
from solver.views.wordle import WordleSolver
from wordguess import urls


class Counting(WordleSolver):
    def api_advice(self, rows):
        return super().api_advice(rows) | {"rows": len(self.entries), "sent": list(self.query)}

    def remark(self, rows):
        return f"Next: {self.urls_with(['crane'])[0]}"


class Noting(WordGuessViews):
    def read_extras(self, request, played):
        played.challenge = request.GET.get("note", played.challenge)


built = Noting().routes(word="<int:length>/<int:number>/", day="<date:day>/", new="new/")
urlpatterns = [
    path("mine/", include([*built, *Counting.routes("solve/")])),
    *urls.urlpatterns,
]


@pytest.mark.urls(__name__)
def test_routes_can_still_be_built(guest):
    assert guest.play("/mine/5/2/", "crane", "?", "crime").state == "won"


@pytest.mark.urls(__name__)
def test_a_tables_hook_still_changes_the_round(guest):
    guest.htmx("/mine/5/2/guess/?note=hello", guess="crane", row=0)
    assert guest.get("/mine/5/2/").board_url.endswith("?challenge=hello")


@pytest.mark.urls(__name__)
def test_a_solver_can_still_be_subclassed(guest):
    advice = guest.client.get("/mine/api/wordle/", {"row": "jumpy:01100"}).json()
    assert (advice["possible"], advice["rows"], advice["sent"]) == (37, 1, ["row"])
    page = guest.get("/mine/solve/", {"row": "jumpy:01100"})
    assert "Next: /wordle-solver/?row=jumpy:01100&next=crane" in page.text()


def test_an_old_path_gives_the_same_module():
    from game import play as old
    from game.rounds import play as new

    assert old is new
