"""Database 3, written by its own release: shared tablets, a group, and linked browsers."""

import re

import pytest

from tests.released.sites import holds
from tests.support.crowd import statistics_agree
from tests.support.releases import on_the_last_release
from tests.support.sites import Session, Site


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("released") / "data") as site:
        with on_the_last_release(site):
            port = site.start(from_nothing=True).port
            site.people = {name: Session(port) for name in ("teacher", "tablet", "phone")}
            teacher, tablet, phone = site.people.values()
            teacher.get("/")
            teacher.sign_up("Ada")
            site.results = teacher.post("/words/new/", words="horse sheep").headers["Location"]
            site.link = re.search(r"/w/[-\w]+/", teacher.get(site.results).text)[0]
            teacher.post(site.link + "1/guess/", guess="horse", row=0)
            pupils = [
                (tablet, "Ann"),
                (tablet, "Bo"),
                (tablet, "Cy"),
                (phone, "Di"),
                (teacher, "Ed"),
            ]
            for browser, name in pupils:
                way = "1/join/" if name in ("Ann", "Di") else "next-player/"
                browser.post(site.link + way, htmx=False, display_name=name)
                browser.post(site.link + "1/guess/", guess="crane", row=0)
            spanish = teacher.post("/words/new/", words="niño", language="es").headers["Location"]
            site.spanish = re.search(r"/w/[-\w]+/", teacher.get(spanish).text)[0]
            group = teacher.post("/groups/new/", name="Us", nickname="Ada").headers["Location"]
            invite = re.search(r"/groups/join/[-\w]+/", teacher.get(group).text)[0]
            phone.post(invite, nickname="Di")
            teacher.post(f"{group}members/2/remove/")
            phone.post("/play/5/2/guess/", guess="crime", row=0)
            site.sheet, site.export = teacher.get(site.results + "results.csv").text, phone.export()
            for fate in ("linked", "unlinked", "in an account"):
                first, second = site.people[fate, 1], site.people[fate, 2] = (
                    Session(port),
                    Session(port),
                )
                first.post("/play/5/2/guess/", guess="crime", row=0)
                code = re.search(r'data-code="([^"]+)', first.post("/devices/new/").text)[1]
                assert second.post("/devices/link/", code=code).status == 302
                if fate == "in an account":
                    first.sign_up("Grace")
                elif fate == "unlinked":
                    first.post("/devices/unlink-others/")
            for person in site.people.values():
                person.connection.close()
        site.port = site.start().port
        yield site


def browser_of(site, name):
    return Session(site.port, site.people[name].cookies)


def test_records_and_results_are_whole(upgraded):
    with browser_of(upgraded, "teacher") as teacher, browser_of(upgraded, "phone") as phone:
        assert teacher.get(upgraded.results + "results.csv").text == upgraded.sheet
        assert holds(phone.export(), upgraded.export)
    assert upgraded.export["former_groups"]
    assert statistics_agree(upgraded)


@pytest.mark.parametrize(
    ("name", "held", "listed"),
    [
        ("tablet", {"Cy"}, ["Ann", "Bo", "Cy"]),
        ("phone", {"Di"}, ["Di"]),
        ("teacher", {"Your own trial"}, ["Ed"]),
    ],
)
def test_every_entrant_can_go_on(upgraded, name, held, listed):
    with browser_of(upgraded, name) as browser, browser_of(upgraded, "teacher") as teacher:
        assert {entry["entrant"] for entry in browser.export()["set_rounds"]} == held
        assert browser.moves(upgraded.link + "1/") == ["crane"]
        page = browser.get(upgraded.link + "next-player/").text
        buttons = re.findall(r'formaction="([^"]+/(\d+)/)"><bdi>(\w+)', page)
        assert [pupil for _, _, pupil in buttons] == listed
        for url, number, pupil in buttons:
            assert (browser.post(url).status == 302) == (pupil == "Di")
            looked_up = teacher.get(f"{upgraded.results}players/{number}/").text
            browser.post(url, digits=re.search(r'data-digits="(\d+)"', looked_up)[1])
            assert f"<bdi>{pupil}</bdi>" in browser.get(upgraded.link + "1/").text
            assert browser.moves(upgraded.link + "1/") == ["crane"]


@pytest.mark.parametrize("fate", ["linked", "unlinked", "in an account"])
def test_each_browser_has_its_record_or_is_told_where_it_went(upgraded, fate):
    with browser_of(upgraded, (fate, 1)) as first, browser_of(upgraded, (fate, 2)) as second:
        assert (first.moves("/play/5/2/"), "absence" in first.get("/").text) == (["crime"], False)
        assert second.moves("/play/5/2/") == (["crime"] if fate == "linked" else [])
        notice = re.search(r'id="absence".*?</form>', second.get("/").text, re.S)
        assert not notice if fate == "linked" else fate in notice[0]


def test_a_spanish_set_still_takes_any_letters(upgraded):
    with Session(upgraded.port) as pupil:
        pupil.get(upgraded.spanish + "1/")
        assert pupil.post(upgraded.spanish + "1/guess/", guess="rrrr", row=0).status == 200
