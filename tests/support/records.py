"""Records in bulk: exports of any size, and all the statistics at a glance."""

from datetime import timedelta

from django.forms import model_to_dict
from django.utils import timezone

from game import words
from game.stats.models import Statistics
from solver.antiplay.models import AntiStatistics


def every_statistic():
    """Those of the records in which something was played."""
    return [
        model_to_dict(record, exclude=["id"]) | {"played_bits": bytes(record.played_bits)}
        for model, kind in ((Statistics, "length"), (AntiStatistics, "rules"))
        for record in model.objects.filter(played__gt=0).order_by("player", kind)
    ]


def export_of(rounds, words_used=3000):
    """Wins in three, a minute apart, that go round the first words of the list."""
    now, entries = timezone.now(), []
    for index in range(rounds):
        number, at = index % words_used + 1, now - timedelta(minutes=rounds - index)
        answer = words.series(5).answer(number)
        entries.append(
            {"length": 5, "number": number, "day": None, "moves": ["crwth", "phpht", answer]}
            | {"state": "won", "hard": False, "answer": answer}
            | {"started_at": at.isoformat(), "started_on": at.date().isoformat()}
            | {"finished_at": at.isoformat(), "finished_on": at.date().isoformat()}
        )
    return {"format": "wordguess-export", "version": 1, "preferences": {}, "rounds": entries}
