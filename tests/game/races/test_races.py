import json

import pytest

from game.custom.models import WordSet
from game.races.forms import RaceForm
from game.races.models import Race, RaceRound
from game.races.running import COUNTDOWN, PAUSE
from tests.support.browsing import HTMX, MISSES, filled_in
from tests.support.races import answer, begin, guess, new_race, phase, table
from tests.support.saying import Said
from tests.support.together import set_words


@pytest.fixture(autouse=True)
def words(monkeypatch):
    """The server's own dealing is random, and may give one of the tests' misses."""
    dealt = iter(["pearl", "mound", "their", "watch", "crate", "sound"] * 3)
    monkeypatch.setattr(
        "secrets.SystemRandom.sample",
        lambda _, among, count: [
            word if word in among else among[at]
            for at, word in zip(range(count), dealt, strict=False)
        ],
    )


@pytest.fixture
def url(member):
    return new_race(member, words=2, seconds=60)


@pytest.fixture
def joined(url, new_browser):
    def join(nickname):
        (browser := new_browser()).post(url + "join/", nickname=nickname)
        return browser

    return join


def test_a_race_goes_from_its_lobby_to_a_rematch(member, url, joined, guest, clock):
    code = member.get(url).attribute("[data-join-code]", "data-join-code")
    assert guest.get("/join/", {"code": code}).all("[name=nickname]")
    bo, cy = joined("Bo"), joined("Cy")
    assert (bo.post(url + "start/").status, guess(bo, url, "crane").status) == (403, 409)
    assert [name.text for name in bo.get(url).all("[data-racer] b")] == ["Ada", "Bo", "Cy"]
    begin(member, url, clock)
    guess(bo, url, "crane", answer())
    clock.shift(5)
    guess(member, url, "crane", answer())
    assert phase(bo, url) == "playing"
    guess(cy, url, *MISSES)
    between = cy.get(url)
    assert (between.text("#answer b"), bool(between.all(".meaning"))) == ("PEARL", True)
    assert "crane" in between.all("[data-racer]")[1].text.replace("\n", "").replace(" ", "")
    assert table(cy, url) == [(1, "Bo", 5), (2, "Ada", 5), (3, "Cy", 0)]
    begin(member, url, clock, "next/")
    guess(cy, url, answer())
    member.post(url + "next/")
    assert (phase(bo, url), table(bo, url)[0]) == ("over", (1, "Cy", 6))
    assert "1. Cy: 6" in bo.get(url).text("#share-text")
    member.post(url + "rematch/")
    begin(member, url, clock)
    assert (answer(), bo.get(url).rows, bo.get(url).numbers("#race")) == ("their", [], [1, 2])
    member.post(url + "next/")
    assert table(bo, url) == [(1, name, 0) for name in ("Ada", "Bo", "Cy")]
    assert (bo.stats()["played"], member.stats()["played"]) == ("0", "0")


def test_it_goes_on_without_its_host_and_waits_for_nobody(member, url, joined, clock):
    bo = joined("Bo")
    begin(member, url, clock)
    member.post("/accounts/delete/", password="correct horse")
    late = joined("Late")
    assert late.get(url).state == "open"
    clock.shift(60)
    assert (guess(bo, url, answer()).status, RaceRound.objects.count()) == (409, 0)
    clock.shift(PAUSE)
    assert (phase(bo, url), answer()) == ("playing", "mound")
    for browser in (bo, late):
        browser.post("/accounts/delete-record/")
    assert not Race.objects.exists()


def test_no_word_passes_while_nobody_looks(member, url, clock):
    begin(member, url, clock)
    clock.shift(3600)
    assert phase(member, url) == "between"
    clock.shift(COUNTDOWN)
    assert (phase(member, url), answer()) == ("playing", "mound")


def test_nothing_gives_an_open_word_away(member, url, joined, guest, clock):
    loser, winner = joined("Bo"), joined("Cy")
    begin(member, url, clock)
    guess(winner, url, "crane", "pearl")
    seen = [guess(loser, url, *MISSES).html]
    for browser in (member, loser, guest):
        seen.append(json.dumps(browser.export()))
        for address in (url, url + "?projector=on", url + "live/?stage=playing-1", "/races/new/"):
            seen += [browser.get(address).html, browser.get(address, headers=HTMX).html]
        seen.append(browser.post(url + "guess/", guess="xxxxx", row=0).html)
    letters = "".join(member.get(url, {"projector": "on"}).text("main").lower().split())
    assert not [word for word in ("pearl", "mound", "crane") if word in "".join(seen) + letters]
    member.post(url + "next/")
    assert loser.export()["races"][0]["rounds"][0]["answer"] == "pearl"


def test_the_host_hides_colours_and_removes_someone(member, url, joined, clock):
    bo, troll = joined("Bo"), joined("Troll")
    begin(member, url, clock)
    poll = member.get(url).attribute("#poll", "hx-get")
    assert member.get(poll).status == 204
    guess(bo, url, "crane", answer())
    assert len(member.get(poll).all(".squares i")) == 10
    member.post(url + "hide-colours/")
    update = member.get(poll)
    assert (update.all(".squares i"), len(update.all("[data-tries='2']"))) == ([], 1)
    guess(member, url, answer())
    member.post(url + "remove/", racer=member.get(url + "remove/").all("[name=racer]")[1]["value"])
    assert member.get(poll, headers=HTMX).response["HX-Refresh"] == "true"
    assert table(bo, url) == [(1, "Ada", 6), (2, "Bo", 5)]
    assert troll.post(url + "join/", nickname="Nice").all("#removed")


def test_a_late_or_repeated_form_does_nothing(member, url, joined, clock):
    bo = joined("Bo")
    assert new_race(member, words=2, seconds=60) != url
    assert new_race(member, words=1) == new_race(member, words=1)
    member.post(url + "start/")
    clock.shift(COUNTDOWN)
    board, old = member.get(url), bo.get(url)
    assert [
        guess(bo, url, "crane").status,
        bo.submit(old, "#guess-form", guess="crane").status,
    ] == [200, 409]
    for _ in range(2):
        member.submit(board, ".tools form")
    clock.shift(COUNTDOWN)
    assert phase(member, url) == "between"
    clock.shift(PAUSE)
    assert (bo.submit(old, "#guess-form", guess="fuzzy").status, bo.get(url).rows) == (409, [])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"nickname": ""}, "required"),
        ({"words": 11}, Said("max_value", limit_value=10)),
        ({"length": 7}, Said("invalid_choice", value=7)),
        ({"set": 1}, RaceForm.base_fields["set"].error_messages["invalid_choice"]),
    ],
)
def test_a_bad_setting_is_named(guest, fields, cause):
    page = guest.post("/races/new/", **{"nickname": "Ada"} | fields)
    assert (page.status, page.says(cause, ".errorlist")) == (422, True)


def test_a_nickname_is_one_persons(url, guest):
    assert guest.post(url + "join/", nickname=" ADA").status == 422


def test_signing_in_or_linking_mid_word_keeps_the_board(member, url, joined, new_browser, clock):
    bo, tablet = joined("Bo"), new_browser()
    begin(member, url, clock)
    guess(bo, url, "crane")
    tablet.link_to(bo)
    guess(tablet, url, "fuzzy")
    bo.sign_in()
    assert [row[:5] for row in bo.get(url).rows] == ["crane", "fuzzy"]
    assert bo.export()["races"][0]["nicknames"] == ["Ada", "Bo"]


def test_a_teacher_races_a_set_and_watches(member, guest, clock):
    set_words(member, "cañón - un cañón hondo", language="es")
    url = new_race(member, nickname="", set=WordSet.objects.get().pk)
    assert member.post(url + "start/").says("no_racers", ".flash")
    assert member.post(url + "join/", nickname="Miss").status == 422
    guest.post(url + "join/", nickname="Bo")
    begin(member, url, clock)
    assert (member.get(url).all("#board"), guest.get(url).text(".set-clue bdi")) == (
        [],
        "un ____ hondo",
    )
    guess(guest, url, "cañon")
    assert (member.get(url).text("#answer b"), table(member, url)) == ("CAÑÓN", [(1, "Bo", 6)])


def test_a_closed_set_is_ranked(member, new_browser, clock):
    url, link = set_words(member, "horse sheep")
    for name, seconds in (("Slow", 9), ("Quick", 2)):
        (pupil := new_browser()).post(link + "1/join/", display_name=name)
        pupil.play(link + "1/", "crane")
        clock.shift(seconds)
        pupil.play(link + "1/", "horse")
    assert table(member, url) == []
    member.post(url + "close/")
    assert table(member, url) == [(1, "Quick", 5), (2, "Slow", 5)]


def test_a_set_is_closed_for_its_race(guest, new_browser):
    _, link = set_words(guest, "owl, horse, otter, badger")
    form = guest.get("/races/new/", {"set": WordSet.objects.get().pk})
    guest.post("/races/new/", **filled_in(form, "main form"))
    assert len(Race.objects.get().words) == 4
    assert "owl" not in new_browser().post(link + "1/give-up/").text()
