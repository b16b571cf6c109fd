"""Pupils, some of whom share a browser, and the page that their teacher watches."""

import csv

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.custom import projector
from game.custom.entrants import NAME_NEEDED
from game.custom.models import SetEntrant
from game.custom.views.access import REMOVED
from tests.support.saying import Said
from tests.support.together import set_words, sheet


@pytest.fixture
def made(member):
    return set_words(member, "horse sheep")


@pytest.fixture
def pupil(made, new_browser):
    def join(name):
        browser = new_browser()
        browser.post(made[1] + "1/join/", display_name=name)
        return browser

    return join


def results(member, made):
    return [(row["player"], row["word"], row["result"]) for row in sheet(member, made[0])]


def numbered(number):
    return str(SetEntrant(number=number, is_named=False))


def names(member, made):
    return [name.text for name in member.get(made[0]).all(".grids > li > b")]


def test_an_unnamed_pupil_is_not_taken_over_but_can_give_a_name(member, made, guest):
    guest.play(made[1] + "1/", "horse")
    guest.post(made[1] + "1/join/", display_name="Ann", mine="on")
    guest.post(made[1] + "next-player/")
    guest.play(made[1] + "1/", "horse")
    guest.post(made[1] + "1/join/", display_name="Cy")
    assert names(member, made) == ["Ann", numbered(2), "Cy"]


def test_a_name_belongs_to_its_set(member, made, pupil):
    browser, other = pupil("Ann"), set_words(member, "goose")
    browser.post(other[1] + "1/join/", display_name="Annie")
    browser.post("/preferences/", display_name="Miss A")
    assert (names(member, made), names(member, other)) == (["Ann"], ["Annie"])


def test_two_sams_are_told_apart(member, made, pupil, guest):
    first = pupil("Sam")
    first.play(made[1] + "1/", "crane")
    refused = guest.post(made[1] + "1/join/", display_name=" sam ")
    assert (refused.status, refused.says(Said("name_taken", namesake="Sam"), "[role=alert]")) == (
        422,
        True,
    )
    assert refused.attribute("[name=display_name]", "value").strip() == "sam"
    pupil("Player 3")
    guest.post("/preferences/", display_name="SAM")
    guest.play(made[1] + "1/", "crane")
    assert names(member, made) == ["Sam", "Player 3", numbered(4)]


def test_a_name_can_be_required(member, guest):
    made = set_words(member, "horse", requires_name="on")
    form = guest.get(made[1])
    assert not form.all("#board")
    assert guest.htmx(made[1] + "1/guess/", guess="crane", row=0).says(NAME_NEEDED)
    guest.post(made[1] + "1/give-up/")
    assert guest.submit(form, "main form", display_name=" ").status == 422
    assert guest.submit(form, "main form", display_name="Ann").state == "open"
    assert guest.post(made[1] + "next-player/").status == 422
    assert (names(member, made), member.get(made[1]).state) == (["Ann"], "open")


def test_the_setter_renames_and_removes(member, made, pupil):
    rude, _ = pupil("Bum"), pupil("Cy")
    rude.play(made[1] + "1/", "horse")
    url = member.get(made[0]).attribute(".scores tbody a", "href")
    assert rude.post(url, name="Me").status == rude.post(url + "remove/").status == 404
    assert member.post(url, name="cy").status == 422
    member.post(url, name="Bo")
    assert (names(member, made), rude.get(made[1] + "next/").text("#who b")) == (["Bo", "Cy"], "Bo")
    for _ in range(2):
        member.post(url + "remove/")
    assert results(member, made) == [("Cy", "horse", "open")]
    assert rude.htmx(made[1] + "2/guess/", guess="crane", row=0).says(REMOVED)
    assert len(rude.export()["set_rounds"]) == 1
    again = rude.submit(rude.get(made[1]), "#new-player", display_name="Bo")
    assert (again.rows, names(member, made)) == ([], ["Cy", "Bo"])


def test_the_setters_trial_is_left_out_and_their_tablets_are_not(member, made, new_browser):
    assert member.get(made[1]).says("trial", "#status")
    member.play(made[1] + "1/", "horse")
    tablets = [new_browser(), new_browser()]
    for tablet, name in zip(tablets, ("Ann", "Bo"), strict=True):
        tablet.get("/")
        tablet.sign_in()
        tablet.post(made[1] + "next-player/", display_name=name)
    tablets[0].play(made[1] + "1/", "horse")
    assert results(member, made) == [("Ann", "horse", "won"), ("Bo", "horse", "open")]
    assert member.get(made[1]).board_url == made[1] + "2/"


def test_a_trial_in_another_browser_is_left_out_once_the_setter_signs_in(member, made, guest):
    guest.play(made[1] + "1/", "horse")
    guest.sign_in()
    assert (names(member, made), member.get(made[1]).board_url) == ([], made[1] + "2/")


def test_two_names_stay_two_entrants_when_browsers_are_linked(member, made, pupil, guest):
    ann, bo = pupil("Ann"), pupil("Bo")
    guest.play(made[1] + "1/", "horse")
    guest.link_to(ann)
    bo.link_to(ann)
    assert results(member, made) == [("Ann", "horse", "won"), ("Bo", "horse", "open")]
    assert [browser.get(made[1] + "next/").text("#who b") for browser in (ann, guest, bo)] == [
        "Ann",
        "Ann",
        "Bo",
    ]


def test_a_name_is_no_formula_with_either_separator(member, made, pupil):
    pupil("Bo;=1+1;")
    lines = member.get(made[0] + "results.csv").html.splitlines()
    assert not any(cell.startswith("=") for cell in next(csv.reader(lines[1:], delimiter=";")))
    assert sheet(member, made[0])[0]["player"] == "Bo;=1+1;"


def test_a_replay_leaves_the_first_result(member, made, pupil):
    browser = pupil("Ann")
    browser.post(made[1] + "1/give-up/")
    browser.post(made[1] + "1/again/")
    assert browser.play(made[1] + "1/", "horse").all("#replayed")
    assert sheet(member, made[0])[0]["result"] == "gave up"


def test_the_projector_has_two_views_and_ends_on_the_hard_words(member, made, pupil):
    pupils = [pupil(name) for name in ("Ann", "Bo")]
    joining = member.get(made[0])
    for browser in pupils:
        browser.play(made[1] + "1/", "horse")
    assert (bool(joining.all(".joining")), bool(member.get(made[0]).all(".watching"))) == (
        True,
        True,
    )
    assert not member.get(made[0]).all(".hardest")
    pupils[0].play(made[1] + "2/", "crane", "sheep")
    pupils[1].post(made[1] + "2/give-up/")
    update = member.get(joining.attribute("[data-polls]", "hx-get"))
    assert update.numbers(".hardest") == [2, 1, 2, 2.0]
    assert "view=join" in update.attribute("[data-polls]", "hx-get")
    assert member.post(made[0] + "close/").text(".hardest b") == "sheep"


def test_a_poll_of_a_crowd_reads_only_those_that_it_shows(member, made, pupil, monkeypatch):
    monkeypatch.setattr(projector, "SHOWN_PLAYERS", 2)
    monkeypatch.setattr(projector, "MOST_TOTALLED_LIVE", 2)
    pupils = [pupil(name) for name in ("Ann", "Bo", "Cy")]
    poll = member.get(made[0]).attribute("[data-polls]", "hx-get")
    pupils[2].play(made[1] + "1/", "horse")
    assert member.get(poll).status == 204
    pupils[0].play(made[1] + "1/", "horse")
    with CaptureQueriesContext(connection) as made_queries:
        assert member.get(poll).all("#totals[hx-preserve]")
    shown = ", ".join(map(str, SetEntrant.objects.order_by("pk").values_list("pk", flat=True)[:2]))
    of_rounds = [query["sql"] for query in made_queries if 'FROM "custom_setround"' in query["sql"]]
    assert [f'"entrant_id" IN ({shown})' in sql for sql in of_rounds] == [True, True, False]
    last_page = member.get(made[0], {"page": 2})
    assert (last_page.text(".grids b"), "2/2" in last_page.text("#totals")) == ("Cy", True)


def test_a_pupil_is_not_shown_the_solvers(made, guest):
    pages = [
        guest.get(made[1]),
        guest.get(made[1] + "next-player/"),
        guest.play(made[1] + "1/", "horse"),
    ]
    assert not any("solver" in page.html.lower() for page in pages)


def test_closing_at_the_bell_names_the_word_that_pupils_were_stuck_on(member, made, pupil):
    for name in ("Ann", "Bo"):
        browser = pupil(name)
        browser.play(made[1] + "1/", "crane", "fuzzy", "horse")
        browser.play(made[1] + "2/", "crane")
    closed = member.post(made[0] + "close/")
    assert [word.text for word in closed.all(".hardest b")] == ["sheep"]
    assert closed.says("unsolved", ".hardest")
    assert closed.says("unfinished", ".grids")
