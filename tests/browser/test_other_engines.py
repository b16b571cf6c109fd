import re

import pytest
from marionette_driver.keys import Keys

from tests.support.browsing import url_of
from tests.support.sites import Session


@pytest.mark.parametrize("name", ["firefox", "webkit"])
@pytest.mark.outside
def test_a_round_the_menus_and_the_solver(request, name):
    engine = request.getfixturevalue(name)
    engine.goto(url_of("pearl"))
    engine.find(".sections summary").click()
    assert engine.find(".links").is_displayed()
    engine.find("[popovertarget=menu]").click()
    assert engine.find("#menu").is_displayed()
    assert not engine.find(".links").is_displayed()
    engine.find("#table").send_keys("ee")
    assert not engine.find("#menu").is_displayed()
    for key in [*"rie", "Enter"]:
        engine.find(f"[data-key={key}]").click()
    engine.wait_for("#status", "5 tries left")
    engine.find("#table").send_keys("pearl" + Keys.RETURN)
    engine.wait_for("#end:focus", "Solved in 2")
    assert not engine.find("#keyboard").is_displayed()
    colours = {
        engine.find(f"#board .{look}").value_of_css_property("background-color")
        for look in ("seated", "loose", "sunk")
    }
    assert len(colours) == 3

    engine.goto("/antiwordle/")
    engine.find("[aria-label='Row 1 word']").send_keys("jumpy")
    for tile in (2, 3):
        engine.find(f"[aria-label^='Row 1, tile {tile}']").click()
    engine.wait_for("[data-count=legal]", "302")
    engine.wait_for("#pick", "Expect a score")


@pytest.mark.outside
def test_back_after_a_hand_over_shows_nothing_of_the_last_pupil(webkit, server):
    with Session(server.port) as teacher:
        results = teacher.post("/words/new/", words="horse sheep", requires_name="on")
        link = re.search(r"/w/[-\w]+/", teacher.get(results.headers["Location"]).text)[0]
    webkit.goto(link)
    for name, guess in (("Ann", "crane"), ("Bo", "moist")):
        webkit.wait_for("h1", "Who is playing?")
        webkit.find("[name=display_name]").send_keys(name + Keys.RETURN)
        webkit.wait_for("#digits", name)
        webkit.find("#table").send_keys(guess + Keys.RETURN)
        webkit.wait_for("#status", "5 tries left")
        webkit.find("#who a").send_keys(Keys.RETURN)
    webkit.wait_for("#earlier", "Bo")
    for _ in range(4):
        webkit.driver.back()
        webkit.wait_for("h1", "Who is playing?")
        assert webkit.value("document.querySelector('#board, [data-digits]')") is None
