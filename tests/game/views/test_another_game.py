"""A third kind of round, whose word is in no list, needs no change to the move path."""

from dataclasses import dataclass

import pytest
from django.db import connection, models
from django.test.utils import isolate_apps
from django.urls import path

from game.rounds.models import AnyRound
from game.rules import Board
from game.views.table import Table
from wordguess import urls

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

CARDS = {1: "rudolf", 2: "santa"}


@dataclass(frozen=True)
class Card:
    id: int
    length: int

    @property
    def key(self):
        return {"card": self.id}


with isolate_apps("game"):

    class CardRound(AnyRound):
        routes, title = "game", "Cards"
        card = models.IntegerField()

        class Meta:
            app_label = "game"

        @classmethod
        def url_of(cls, puzzle):
            return f"/cards/{puzzle.id}/"

        @property
        def puzzle(self):
            return Card(self.card, self.length)

        @property
        def answer(self):
            return CARDS[self.card]

        @property
        def board(self):
            return Board(self.answer, tuple(self.moves))

        def take_preferences(self, player):
            pass


class Cards(Table):
    game = CardRound
    page_template = move_template = "game/table.html#board"
    cost_of_giving_up = "a loss"

    def puzzle_at(self, card):
        return Card(card, len(CARDS[card]))

    def board_context(self, request, played):
        return {}


cards = Cards()
urlpatterns = [
    path("cards/<int:card>/", cards.board),
    path("cards/<int:card>/guess/", cards.guess),
    path("cards/<int:card>/again/", cards.again),
    *urls.urlpatterns,
]


@pytest.fixture(autouse=True)
def card_table(transactional_db):
    with connection.schema_editor() as editor:
        editor.create_model(CardRound)
    yield
    with connection.schema_editor() as editor:
        editor.delete_model(CardRound)


def test_a_word_outside_the_lists_is_played_like_any_other(guest):
    assert guest.play("/cards/2/", "satin").rows == ["satin:22101"]
    assert guest.htmx("/cards/2/guess/", guess="crane", row=0).status == 409
    assert guest.play("/cards/2/", "xxxxx").status == 422
    assert guest.get("/cards/1/").rows == []
    assert guest.play("/cards/2/", "santa").state == "won"
    assert guest.post("/cards/2/again/").state == "open"
    assert [played.counts for played in CardRound.objects.order_by("attempt")] == [True, False]
    assert guest.stats()["played"] == "0"
