import pytest
from marionette_driver.keys import Keys

from tests.support.browsing import url_of
from tests.support.effort import only_in_ci


@pytest.mark.parametrize("name", ["firefox", "webkit"])
@only_in_ci("starts other browsers")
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
