"""What a program written against a release may use."""

from pkgutil import resolve_name

import pytest
from django.urls import include, path

from game.custom.models import WordSet
from game.stats.models import Player
from game.transfer.importing import import_export
from game.transfer.reading import Export, read_export
from game.views.board import WordGuessViews
from solver.views.wordle import WordleSolver
from tests.released import RELEASED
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
    everything = {}
    exec("from game.visitors import *", everything)
    assert {"Visitor", "safe_next"} <= everything.keys()


def test_a_file_can_still_be_read_and_imported_by_hand(db, clock):
    clock.move_to("2027-01-01")
    export = read_export((RELEASED / "export-2.json").read_bytes())
    assert (export.carried.played, export.word_sets[0]["title"]) == (100, "Week 4")
    player = Player.objects.create()
    import_export(player, Export({}, [], export.word_sets, export.carried))
    assert (player.carried["played"], WordSet.objects.of(player).count()) == (100, 1)


def test_the_first_list_of_middleware_still_plays(new_browser, settings):
    settings.MIDDLEWARE = [
        name.replace("players.middleware", "visitors") for name in settings.MIDDLEWARE
    ]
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
