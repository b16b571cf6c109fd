"""Records in bulk: exports of any size, and a check of all the statistics."""

from collections import Counter, defaultdict
from datetime import timedelta

from django.utils import timezone

from game.models import Round
from game.stats.models import Statistics
from game.words.series import series_of
from solver.antiplay.models import AntiRound, AntiStatistics


def check_every_record():
    """Against a naive count from the stored rounds, which calls none of the site's own."""
    for kept, model, kind in ((Statistics, Round, "length"), (AntiStatistics, AntiRound, "rules")):
        expected, earlier = defaultdict(list), defaultdict(list)
        for row in model.objects.exclude(finished_at=None).order_by("finished_at", "pk").values():
            others = earlier[row["player_id"], row["length"], row["number"]]
            assert row["counts"] == all(_is_long_before(other, row) for other in others), row
            others.append(row)
            if row["counts"]:
                expected[row["player_id"], row[kind]].append(row)
        records = {(one.player_id, getattr(one, kind)): one for one in kept.objects.all()}
        assert records.keys() == expected.keys()
        for key, rows in expected.items():
            wins = [row for row in rows if row["state"] == "won" and not row.get("assisted")]
            by_tries = Counter(str(len(row["moves"])) for row in wins)
            record = records[key]
            assert record.played == len(rows)
            assert (record.wins_by_tries if model is Round else record.rounds_by_score) == by_tries
            if model is Round:
                runs = "".join(row["state"][0] for row in rows).split("l")
                assert (record.streak, record.best_streak) == (len(runs[-1]), max(map(len, runs)))
                assert record.guesses_used == sum(len(row["moves"]) for row in rows)


def _is_long_before(other, daily):
    """Only then does a daily count although its word was played."""
    if not daily["day"] or other["day"] == daily["day"]:
        return False
    return (daily["day"] - other["finished_on"]).days > (0 if other["state"] == "won" else 2)


def export_of(rounds, words_used=3000):
    """Wins in three, a minute apart, that go round the first words of the list."""
    now, entries = timezone.now(), []
    for index in range(rounds):
        number, at = index % words_used + 1, now - timedelta(minutes=rounds - index)
        answer = series_of(5).answer(number)
        entries.append(
            {"length": 5, "number": number, "day": None, "moves": ["crwth", "phpht", answer]}
            | {"state": "won", "hard": False, "answer": answer}
            | {"started_at": at.isoformat(), "started_on": at.date().isoformat()}
            | {"finished_at": at.isoformat(), "finished_on": at.date().isoformat()}
        )
    return {"format": "wordguess-export", "version": 1, "preferences": {}, "rounds": entries}
