from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from game.models import Round
from game.players.models import Player
from game.records.merging import settle
from game.words.series import series_of
from solver.coach.grading import game_of, version_for
from solver.coach.models import Grade
from tests.benchmarks.measuring import Caller, median_ms, report

pytestmark = pytest.mark.benchmark


def player_with(rounds):
    client, series, now = Client(), series_of(5), timezone.now()
    client.post("/preferences/", {"theme": "dark"})
    player = Player.objects.latest("pk")
    history = []
    for index in range(rounds):
        # Short of every word, so that the board still has to find an unplayed one.
        attempt, number = divmod(index, 3000)
        at = now - timedelta(minutes=rounds - index)
        times = {"started_at": at, "finished_at": at}
        dates = {"started_on": at.date(), "finished_on": at.date()}
        word = {"length": 5, "number": number + 1, "attempt": attempt + 1}
        moves = ["crwth", series.answer(number + 1)]
        history.append(Round(player=player, moves=moves, state="won", **word, **times, **dates))
    Round.objects.bulk_create(history)
    settle(Round, player, list(Round.objects.of(player)))
    Round.rebuild_statistics(player)
    return Caller(client)


@pytest.mark.django_db(transaction=True)
def test_pages_with_a_long_history():
    few, many = player_with(10), player_with(10_000)
    for url in ("/", "/play/5/5/", "/stats/", "/stats/5/history/"):
        short, long = zip(*[(few.seconds(url), many.seconds(url)) for _ in range(200)], strict=True)
        if "history" not in url:
            assert 'data-stat="played">3000<' in many.text
        report(
            f"GET {url}",
            median_ms_with_10_rounds=median_ms(short),
            median_ms_with_10000_rounds=median_ms(long),
            ratio=median_ms(long) / median_ms(short),
        )


@pytest.mark.django_db(transaction=True)
def test_the_progress_page_with_a_long_history():
    few, many = player_with(100), player_with(10_000)
    version = version_for(game_of(Round.objects.first()))
    Grade.objects.bulk_create(
        Grade(round_id=pk, version=version, skill=50 + pk % 50, habits=["opener"])
        for pk in Round.objects.values_list("pk", flat=True)
    )
    url = "/stats/5/progress/"
    short, long = map(
        median_ms, zip(*[(few.seconds(url), many.seconds(url)) for _ in range(100)], strict=True)
    )
    assert "in 100 of these 100 rounds" in many.text
    report(f"GET {url}", ms_with_100_rounds=short, ms_with_10000_rounds=long, ratio=long / short)
