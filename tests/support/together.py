"""Makes groups and word sets as their players would."""

import csv
from urllib.parse import urlsplit

from django.urls import resolve

from game.groups.models import Group, Member
from game.words.series import SeriesName
from tests.support.browsing import MISSES, filled_in


def handed_out(page):
    return urlsplit(page.attribute("#handout-link", "value")).path


def start_group(browser, nickname="Ada", **fields):
    """Returns the group's address and its invite link."""
    page = browser.post("/groups/new/", **{"name": "The Lovelaces", "nickname": nickname} | fields)
    return Group.objects.latest("pk").get_absolute_url(), handed_out(page)


def member_url(group_url, nickname):
    seat = Member.objects.get(group=resolve(group_url).kwargs["pk"], nickname=nickname)
    return f"{group_url}members/{seat.pk}/"


def seat_link(owner, group_url, nickname):
    return handed_out(owner.post(member_url(group_url, nickname) + "seat/"))


def set_words(browser, words, **fields):
    """Returns the setter's page and the link to play."""
    page = browser.post("/words/new/", words=words, **fields)
    return page.response.wsgi_request.path, handed_out(page)


def answer_of(board_url):
    match = resolve(board_url)
    series = match.kwargs["game"].model.series(match.kwargs.get("series", SeriesName(5)))
    return series.answer(match.kwargs.get("number") or series.number_on(match.kwargs["day"]))


def play_daily(browser, misses=0, url="/daily/5/"):
    board = browser.get(url).board_url
    return browser.play(board, *MISSES[:misses], *[answer_of(board)] * (misses < len(MISSES)))


def standings(browser, url, period="week"):
    rows = browser.get(url, {"period": period}).all("[data-points]")
    return [
        (int(row.select_one("td").text), row.select_one("th").text, int(row["data-points"]))
        for row in rows
    ]


def mend(browser, page, **changes):
    """Send the editor as a browser would. A change like `word_2` is to that row, from 0."""
    fields = filled_in(page, "#editor") | {"check": "on"}
    for name, value in changes.items():
        column, _, row = name.rpartition("_")
        fields[f"form-{row}-{column}" if row.isdecimal() else name] = value
    return browser.post(page.attribute("#editor", "action"), **fields)


def sheet(setter, url):
    return list(csv.DictReader(setter.get(url + "results.csv").html.lstrip("\ufeff").splitlines()))
