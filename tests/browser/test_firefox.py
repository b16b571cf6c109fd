from marionette_driver.keys import Keys

from tests.support.browsing import url_of


def test_a_round_and_the_solver(firefox):
    firefox.goto(url_of("pearl"))
    firefox.find("[popovertarget=menu]").click()
    assert firefox.find("#menu").is_displayed()
    firefox.find("#table").send_keys("ee")
    assert not firefox.find("#menu").is_displayed()
    for key in [*"rie", "Enter"]:
        firefox.find(f"[data-key={key}]").click()
    firefox.wait_for("#status", "5 tries left")
    firefox.find("#table").send_keys("pearl" + Keys.RETURN)
    firefox.wait_for("#end:focus", "Solved in 2")
    assert not firefox.find("#keyboard").is_displayed()
    colours = {
        firefox.find(f"#board .{look}").value_of_css_property("background-color")
        for look in ("seated", "loose", "sunk")
    }
    assert len(colours) == 3

    firefox.goto("/antiwordle/")
    firefox.find("[aria-label='Row 1 word']").send_keys("jumpy")
    for tile in (2, 3):
        firefox.find(f"[aria-label^='Row 1, tile {tile}']").click()
    firefox.wait_for("[data-count=legal]", "302")
    firefox.wait_for("#pick", "Expect a score")
