"""Runs races as their players would."""

from game.races.models import Race
from game.races.running import COUNTDOWN


def new_race(host, **fields):
    return host.post("/races/new/", **{"nickname": "Ada"} | fields).response.wsgi_request.path


def answer(position=None):
    race = Race.objects.latest("pk")
    return race.words[(position or race.position) - 1]


def phase(browser, url):
    return browser.get(url).attribute("[data-race]", "data-race")


def begin(host, url, clock, order="start/"):
    host.post(url + order)
    clock.shift(COUNTDOWN)
    assert phase(host, url) == "playing"


def guess(browser, url, *words):
    for row, word in enumerate(words, len(browser.get(url).rows)):
        reply = browser.htmx(url + "guess/", guess=word, row=row)
    return reply


def table(browser, url):
    return [
        (int(row.select_one("td").text), row.select_one("th").text, int(row["data-points"]))
        for row in browser.get(url).all("[data-points]")
    ]
