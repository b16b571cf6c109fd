import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils import timezone

from game.groups.models import Group, Member, monday_of
from game.models import Round
from game.players.models import Player
from game.words.series import series_of
from tests.benchmarks.measuring import Caller, median_ms, p95_ms, report
from tests.support.crowd import MISSES, Bot
from tests.support.sites import Session

pytestmark = pytest.mark.benchmark


def group_with_a_year_of_results(size):
    client, series, now = Client(), series_of(5), timezone.now()
    client.post("/groups/new/", {"name": f"Of {size}", "nickname": "Ada"})
    group, first = Group.objects.latest("pk"), monday_of(now.date() - timedelta(365))
    for number in range(1, size):
        Member(group=group, player=Player.objects.create(), nickname=f"Player {number}").save()
    Group.objects.filter(pk=group.pk).update(first_day=first)
    group.members.update(scores_from=first)
    for member in group.members.all():
        rounds = []
        for ago in range(365):
            at = now - timedelta(ago)
            day, number = at.date(), series.number_on(at.date())
            moves = [*MISSES[: (member.pk + ago) % 3 + 1], series.answer(number)]
            times = {"started_at": at, "finished_at": at, "started_on": day, "finished_on": day}
            word = {"length": 5, "number": number, "day": day, "moves": moves, "state": "won"}
            rounds.append(Round(player_id=member.player_id, **word, **times))
        Round.objects.bulk_create(rounds)
    return Caller(client), group.get_absolute_url()


@pytest.mark.django_db(transaction=True)
def test_a_large_groups_page():
    groups = [group_with_a_year_of_results(size) for size in (5, 200)]
    connection.close()
    cache.clear()
    first = [1000 * caller.seconds(url) for caller, url in groups]
    for period in ("week", "all"):
        times = [
            [caller.seconds(f"{url}?period={period}") for caller, url in groups] for _ in range(60)
        ]
        assert [caller.text.count("data-points") for caller, _ in groups] == [5, 35]
        few, many = map(median_ms, zip(*times, strict=True))
        report(
            f"A group's page, period={period}", ms_with_5=few, ms_with_200=many, ratio=many / few
        )
    report("… the day's first time", ms_with_5=first[0], ms_with_200=first[1])


@pytest.mark.django_db(transaction=True)
def test_a_members_guess():
    clients = [Client(), Client()]
    clients[0].post("/groups/new/", {"name": "Us", "nickname": "Ada"})
    clients[1].post("/preferences/", {"theme": "dark"})
    callers = [Caller(client) for client in clients]
    times = [
        [caller.seconds(f"/play/5/{number}/guess/", guess=word, row=row) for caller in callers]
        for number in range(1, 201)
        for row, word in enumerate(MISSES)
    ]
    assert Round.objects.filter(moves=MISSES).count() == 400
    inside, outside = map(median_ms, zip(*times, strict=True))
    report("A guess", ms_by_a_member=inside, ms_by_another=outside, ratio=inside / outside)


def test_two_hundred_watchers(site):
    """Each polls as the page does. Some guess too, so that the table keeps changing."""
    port, stop = site.start().port, threading.Event()
    watchers = [Session(port) for _ in range(200)]
    url = watchers[0].post("/groups/new/", htmx=False, name="All", nickname="0").headers["Location"]
    invite = re.search(r"/groups/join/[-\w]+/", watchers[0].get(url).text)[0]
    for number, watcher in enumerate(watchers[1:], 1):
        daily = watcher.post(invite, htmx=False, nickname=number).headers["Location"]

    def watch(number):
        with watchers[number] as watcher:
            page, poll, polls = "", url + "live/", 0
            stop.wait(number / 20)
            while not stop.is_set():
                if number % 10 == polls % 10:
                    watcher.post(daily + "guess/", guess="crane", row=0)
                page = watcher.get(poll).text or page
                poll, every = re.search(r'hx-get="(.*?)" hx-trigger="every (\d+)s', page).groups()
                polls += 1
                stop.wait(int(every))
        return polls

    bot = Bot(port)
    with bot.session, ThreadPoolExecutor(200) as pool:
        watching = pool.map(watch, range(200))
        try:
            for _ in range(500):
                assert bot.guess() == 200
                time.sleep(0.05)
        finally:
            stop.set()
    report("200 watchers", polls=sum(watching), guess_p95_ms=p95_ms(bot.seconds))


@pytest.mark.django_db(transaction=True)
def test_the_list_of_groups_with_an_empty_cache():
    caller, _ = group_with_a_year_of_results(20)
    first = Group.objects.get()
    for number in range(19):
        group = Group.objects.create(name=f"{number}", variant_name="5", first_day=first.first_day)
        for member in first.members.all():
            group.members.create(
                player=member.player, nickname=member.nickname, scores_from=first.first_day
            )
    connection.close()
    times = []
    for _ in range(20):
        cache.clear()
        times.append([caller.seconds("/groups/") for _ in range(2)])
    assert caller.text.count("of 20 this week") == 20
    cold, warm = map(median_ms, zip(*times, strict=True))
    report("A list of 20 groups with a year each", ms_cold=cold, ms_warm=warm, ratio=cold / warm)
