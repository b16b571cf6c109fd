from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from game.models import Round
from game.players.models import Player
from game.words.series import series_of
from tests.benchmarks.measuring import Caller, median_ms, report
from tests.support.crowd import MISSES

pytestmark = pytest.mark.benchmark


def daily_with(finishers, length):
    """Returns one of them, and their round's address."""
    series, now, client = series_of(length), timezone.now(), Client()
    day, number = now.date(), series.number_on(now.date())
    times = {
        "started_at": now - timedelta(minutes=1),
        "finished_at": now,
        "started_on": day,
        "finished_on": day,
    }
    word = {"length": length, "number": number, "day": day, "state": "won"}
    players = Player.objects.bulk_create(Player() for _ in range(finishers - 1))
    Round.objects.bulk_create(
        Round(
            player=player,
            moves=[
                series.answer(player.pk % 40 + 1),
                *MISSES[: player.pk % 4],
                series.answer(number),
            ],
            **word,
            **times,
        )
        for player in players
    )
    client.post(f"/daily/{length}/{day}/guess/", {"guess": series.answer(number), "row": 0})
    return Caller(client), f"/rounds/{Round.objects.latest('pk').pk}/"


@pytest.mark.django_db(transaction=True)
def test_how_everyone_did_among_few_and_many():
    dailies = [daily_with(100, 4), daily_with(100_000, 5)]
    connection.close()
    for part in ("everyone/", "review/"):
        first, *times = [
            [caller.seconds(url + part) for caller, url in dailies] for _ in range(100)
        ]
        few, many = map(median_ms, zip(*times, strict=True))
        shown = "of 100,000 players" if part == "everyone/" else "commonest openers"
        assert shown in dailies[1][0].text
        report(
            f"A daily's {part}",
            ms_with_100=few,
            ms_with_100000=many,
            ratio=many / few,
            ms_when_100000_are_counted_afresh=1000 * first[1],
        )
