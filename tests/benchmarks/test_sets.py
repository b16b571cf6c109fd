import re
from html import unescape

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from game.custom.models import SetEntrant, SetRound, WordSet
from game.players.models import Player
from game.words.series import series_of
from tests.benchmarks.measuring import Caller, median_ms, report
from tests.support.crowd import MISSES

pytestmark = pytest.mark.benchmark


def finished_set(entrants, size):
    client, answers, now = Client(), series_of(5).answers[:size], timezone.now()
    client.post("/words/new/", {"words": " ".join(answers)})
    word_set = WordSet.objects.latest("pk")
    for number in range(1, entrants + 1):
        whose = {"word_set": word_set, "player": Player.objects.create()}
        entrant = SetEntrant.objects.create(number=number, name=f"Pupil {number}", **whose)
        common = whose | {"entrant": entrant, "length": 5, "state": "won"}
        common |= {"started_at": now, "finished_at": now}
        SetRound.objects.bulk_create(
            SetRound(position=position, word=word, moves=[*MISSES[:3], word], **common)
            for position, word in enumerate(answers, 1)
        )
    caller = Caller(client)
    caller.seconds(word_set.get_absolute_url())
    poll = unescape(re.search(r'hx-get="(.*?)"', caller.text)[1])
    return caller, poll


@pytest.mark.django_db(transaction=True)
def test_a_setters_poll():
    sets = [finished_set(28, 20), finished_set(2000, 50)]
    connection.close()
    for title, stale, status in (("unchanged", "", 204), ("changed", "x", 200)):
        times = [[caller.seconds(poll + stale, status) for caller, poll in sets] for _ in range(40)]
        few, many = map(median_ms, zip(*times, strict=True))
        report(f"A setter's {title} poll", ms_for_a_class=few, ms_for_2000=many, ratio=many / few)
    assert [caller.text.count("Solved in 4") for caller, _ in sets] == [28, 40]
