"""A letter lands where the cursor is, and nothing tells a row's marks before its tiles do."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import play, played, typed
from tests.browser.test_keeping_place import answer_on
from tests.support.browsing import url_of

PEARL = url_of("pearl")
PLACES = range(5)
ROW = """() => {
  const tiles = [...document.querySelectorAll(".row.current .tile")];
  const isDrawn = (tile) => getComputedStyle(tile, "::after").content !== "none";
  return [tiles.map((tile) => tile.textContent || "_").join(""), tiles.findIndex(isDrawn)];
}"""


class NaiveRow:
    def __init__(self):
        self.letters, self.cursor = {}, 0

    def press(self, key):
        if key in PLACES:
            self.cursor = key
        elif key == "ArrowLeft":
            self.cursor = 4 if self.cursor is None else max(0, self.cursor - 1)
        elif key == "Backspace":
            if self.cursor == 0 and 0 not in self.letters:
                self.cursor = max(self.letters, default=0)
            elif self.cursor not in self.letters:
                self.press("ArrowLeft")
            self.letters.pop(self.cursor, None)
        elif self.cursor is None:
            return
        elif key == "ArrowRight":
            self.cursor = min(4, self.cursor + 1)
        else:
            self.letters.pop(self.cursor, None)
            if key != "Space":
                self.letters[self.cursor] = key
            onward = [(self.cursor + step) % 5 for step in range(1, 6)]
            self.cursor = next((place for place in onward if place not in self.letters), None)

    @property
    def shown(self):
        row = "".join(self.letters.get(place, "_") for place in PLACES)
        return [row, -1 if self.cursor is None else self.cursor]


def press(page, key):
    if key in PLACES:
        typed(page).locator(".tile").nth(key).dispatch_event("click")
    else:
        page.keyboard.press(key)


@pytest.mark.parametrize("focus", ["#table", "#guess"])
def test_random_keys_and_taps_agree_with_a_naive_row(open_page, focus):
    page, dice, model = open_page(PEARL), Random(focus), NaiveRow()
    page.focus(focus)
    keys = [*"abcdefghijkl", *["Backspace"] * 7, "Space", "Space", "ArrowLeft", "ArrowRight"]
    history = dice.choices([*keys, *PLACES], k=150)
    for count, key in enumerate(history, 1):
        press(page, key)
        model.press(key)
        assert page.evaluate(ROW) == model.shown, history[:count]


def test_blanks_are_filled_where_they_are(open_page):
    page = open_page(PEARL)
    play(page, " ightl")
    page.keyboard.type(" r ne")
    typed(page).locator(".tile").nth(2).click()
    page.keyboard.type("a")
    assert page.evaluate(ROW) == ["_rane", 0]
    play(page, "c")
    expect(played(page)).to_have_text(["light", "crane"])


# What the page has at the moment that each row's last tile begins to turn.
WATCH = """window.seen = [];
addEventListener("animationstart", ({ animationName, target }) => {
  if (animationName !== "flip" || target.nextElementSibling) return;
  seen.push(around());
});
window.around = () => ["#today", "#status", "#known", "#keyboard", "#end", "#totals"]
  .map((part) => document.querySelector(part).outerHTML).join("");"""


def test_the_rest_of_the_page_waits_for_the_tiles(open_page):
    page = open_page("/daily/", reduced_motion="no-preference", script=WATCH)
    before = []
    for word, after in (("xylyl", "[data-key=x][data-mark]"), (answer_on(page), "#today.done")):
        before.append(page.evaluate("around()"))
        play(page, word)
        page.locator(after).wait_for()
    assert page.evaluate("seen") == before
    expect(page.locator("#end")).to_be_focused()
